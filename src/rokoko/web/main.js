import { start } from "./app.js";
import { hostingSection, watchHosting } from "./online/hosting.js";
import { awaitTable } from "./online/waiting.js";
import { server } from "./transport/server.js";

start({ ...server, homeSection: hostingSection }).then(() => {
  watchHosting();
  awaitTable();
});
