import { type Channel, dataChannel } from "../wire/channel.ts";
import { CONNECT_MILLISECONDS } from "./connection.ts";

interface Signal {
  description?: RTCSessionDescriptionInit;
  candidate?: RTCIceCandidateInit;
}

/** One end of a data channel between two browsers, which they set up by signals through the relay. */
export class DirectLine {
  /** Gives the channel once it is open, or nothing if the two cannot reach each other. */
  readonly opened: Promise<Channel | undefined>;
  readonly #peer: RTCPeerConnection;
  readonly #send: (signal: Signal) => void;
  /** Ends the line, and tells whoever waits for it or listens to it. */
  #fail: () => void = () => {};

  constructor(iceServers: RTCIceServer[], send: (signal: Signal) => void) {
    const peer = (this.#peer = new RTCPeerConnection({ iceServers }));
    this.#send = send;
    // The session repeats what matters, so a lost message must not hold up the later ones.
    const settings = { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 };
    const line = peer.createDataChannel("prall", settings);
    const channel = dataChannel(line);
    peer.onicecandidate = ({ candidate }): void => {
      if (candidate) send({ candidate: candidate.toJSON() });
    };
    peer.onconnectionstatechange = (): void => {
      if (peer.connectionState === "failed") this.#fail();
    };
    this.opened = new Promise((resolve) => {
      const timer = setTimeout(() => this.#fail(), CONNECT_MILLISECONDS);
      this.#fail = (): void => {
        this.#fail = (): void => {};
        clearTimeout(timer);
        peer.close();
        resolve(undefined);
        // Closing a connection fires no event on its channels.
        line.dispatchEvent(new Event("close"));
      };
      line.addEventListener("close", () => this.#fail());
      line.addEventListener("open", () => {
        clearTimeout(timer);
        resolve(channel);
      });
    });
  }

  /** The guest begins. */
  offer(): void {
    this.#describe().catch(() => this.#fail());
  }

  /** A signal that the browser cannot use ends the attempt. */
  hear(signal: unknown): void {
    this.#follow(Object(signal)).catch(() => this.#fail());
  }

  async #follow({ description, candidate }: Signal): Promise<void> {
    // One address that cannot be used leaves the others.
    if (candidate) await this.#peer.addIceCandidate(candidate).catch(() => {});
    if (!description) return;
    await this.#peer.setRemoteDescription(description);
    if (description.type === "offer") await this.#describe();
  }

  async #describe(): Promise<void> {
    await this.#peer.setLocalDescription();
    this.#send({ description: this.#peer.localDescription!.toJSON() });
  }
}
