// The socket on which the server tells of every change.

const RETRY_MS = 1000;
/** A wrong token, or no such game: trying again cannot help. */
const FINAL = [4401, 4404];

export class Live {
  /** @type {WebSocket | undefined} */
  #socket;
  #closed = false;

  /** @param {string} id @param {() => object} request what to watch, and from where
   * @param {(state: State) => void} receive */
  constructor(id, request, receive) {
    this.id = id;
    this.request = request;
    this.receive = receive;
  }

  connect() {
    if (this.#closed) return;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/web/games/${this.id}/live`);
    socket.onopen = () => this.watch();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "state") this.receive(message.state);
    };
    socket.onclose = ({ code }) => {
      if (!FINAL.includes(code)) setTimeout(() => this.connect(), RETRY_MS);
    };
    this.#socket = socket;
  }

  /** Tells the server again which seat and language are shown. */
  watch() {
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify(this.request()));
  }

  close() {
    this.#closed = true;
    this.#socket?.close();
  }
}
