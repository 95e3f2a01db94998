// Chooses between a WebSocket and plain requests for each connection.

import { openPolling } from "./polling";
import type { Dial, Pipe } from "./types";
import { openWebSocket } from "./websocket";

/** The core's `net::PAGE_ORIGIN`. */
const PAGE_ORIGIN = "0.0.0.0:0";
/** Safari can leave a WebSocket to a LAN address neither open nor failed. */
const SOCKET_PATIENCE_MS = 2000;
/** The core tries its next address only once this one has failed. */
const REQUEST_PATIENCE_MS = 2000;
const HANGS_KEY = "madang.websocket-hangs";

export interface DialOptions {
  /** Where the page came from. */
  origin: string;
  /** The origin is a proxy, and the only way into the room. */
  proxied: boolean;
}

/** The origin of the page that a member at this `ip:port` serves. */
export function originOf(address: string): string {
  return new URL(`http://${address}`).origin;
}

/**
 * A dial ends the connection before it, as iCloud Private Relay allows only one socket. The core
 * keeps to one link in a browser, so that can only be one that it is closing anyway.
 */
export function makeDial({ origin, proxied }: DialOptions): Dial {
  let socketsHang = recallHanging();
  let endPrevious: (() => void) | undefined;

  return (address, onOpen, onData, onClose) => {
    const target = proxied || address === PAGE_ORIGIN ? origin : originOf(address);
    let pipe: Pipe | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let opened = false;

    function close(): void {
      clearTimeout(timer);
      pipe?.close();
      pipe = undefined;
    }

    function end(refused = false): void {
      if (!pipe) return;
      close();
      onClose(refused);
    }

    function open(): void {
      clearTimeout(timer);
      opened = true;
      onOpen();
    }

    function useRequests(afterHanging: boolean): void {
      close();
      timer = setTimeout(end, REQUEST_PATIENCE_MS);
      pipe = openPolling(target, {
        onOpen(): void {
          // Only now is it clear that the WebSocket was at fault, and not the network.
          if (afterHanging) {
            socketsHang = true;
            rememberHanging();
          }
          open();
        },
        onData,
        onClose: end,
      });
    }

    function useSocket(): void {
      timer = setTimeout(useRequests, SOCKET_PATIENCE_MS, true);
      const closed = (): void => {
        // A proxy may pass requests but no WebSocket.
        if (opened) end();
        else useRequests(false);
      };
      try {
        pipe = openWebSocket(target, { onOpen: open, onData, onClose: closed });
      } catch {
        // A browser that forbids WebSockets throws at once.
        useRequests(false);
      }
    }

    endPrevious?.();
    endPrevious = end;
    if (socketsHang) useRequests(false);
    else useSocket();
    return { send: (bytes): void => pipe?.send(bytes), close };
  };
}

function recallHanging(): boolean {
  try {
    return sessionStorage.getItem(HANGS_KEY) !== null;
  } catch {
    return false;
  }
}

function rememberHanging(): void {
  try {
    sessionStorage.setItem(HANGS_KEY, "yes");
  } catch {
    // With storage off, a reload waits for the WebSocket once more.
  }
}
