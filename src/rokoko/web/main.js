import { start } from "./app.js";
import { server } from "./transport/server.js";

start(server);
