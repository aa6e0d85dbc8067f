import { Socket, type SocketConstructorOpts } from "node:net";

const readBuffer = Buffer.allocUnsafeSlow(64 * 1024);

/**
 * Gives the same connection as a socket whose reads all land in one buffer, which `receive` may use
 * only until it returns. An ordinary socket allocates 64 KB for every read.
 *
 * Node offers `onread` only when a socket is made, and makes accepted sockets itself. So the handle of
 * `accepted`, which must not have started reading, moves to a new one.
 */
export function withSharedReads(accepted: Socket, receive: (chunk: Buffer) => void): Socket {
  const owner = accepted as Socket & { _handle: unknown };
  const handle = owner._handle;
  owner._handle = null;
  accepted.destroy();
  const callback = (length: number): boolean => {
    receive(readBuffer.subarray(0, length));
    return true;
  };
  return new Socket({ handle, onread: { buffer: readBuffer, callback } } as SocketConstructorOpts);
}
