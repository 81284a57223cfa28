// Runs in a sandboxed frame, whose origin is its own. The Worker that it starts has that origin
// too, and so none of the page's storage. A Worker made from a blob keeps the page's policy.

addEventListener(
  "message",
  ({ data, ports }: MessageEvent<{ source: string; birth: unknown }>) => {
    const worker = new Worker(
      URL.createObjectURL(new Blob([data.source], { type: "text/javascript" })),
    );
    worker.onerror = () => parent.postMessage("failure", "*");
    worker.postMessage(data.birth, [...ports]);
  },
  { once: true },
);
