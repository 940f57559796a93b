import { Worker } from 'node:worker_threads';
import type { JobProgress } from '../contract';
import { WordedError } from '../failures';
import type { Request, Response, Tasks } from './serve';

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?(progress: JobProgress): void;
}

interface Pending extends CallOptions {
  /** Kept while it may be sent again. */
  request: Request | null;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

const STOPPED = {
  en: 'A background task stopped unexpectedly. Nothing that was saved is lost; please try again.',
  de: 'Eine Hintergrundaufgabe wurde unerwartet beendet. Gespeichertes ist nicht verloren; bitte versuch es noch einmal.',
};

/** Runs tasks in a worker thread. The thread starts with the first call, and again after a crash. */
export class WorkerClient<Served extends Tasks> {
  private worker: Worker | null = null;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;

  constructor(
    private readonly script: string,
    /** `repeatsAfterCrash` suits tasks that change nothing: one that a crash cut off is tried once more. */
    private readonly options: { data?: unknown; repeatsAfterCrash?: boolean } = {},
  ) {}

  call<Task extends keyof Served & string>(
    task: Task,
    argument: Parameters<Served[Task]>[0],
    options: CallOptions = {},
  ): Promise<Awaited<ReturnType<Served[Task]>>> {
    const request: Request = { id: ++this.lastId, task, argument, cancelled: new Int32Array(new SharedArrayBuffer(4)) };
    options.signal?.addEventListener('abort', () => Atomics.store(request.cancelled, 0, 1));
    return new Promise((resolve, reject) => {
      this.pending.set(request.id, {
        ...options,
        resolve,
        reject,
        request: this.options.repeatsAfterCrash ? request : null,
      });
      (this.worker ??= this.start()).postMessage(request);
    });
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(this.script, { workerData: this.options.data, stderr: true });
    worker.stderr.on('data', (text: Buffer) => console.error(text.toString().trimEnd()));
    worker.on('message', (response: Response) => this.receive(response));
    worker.on('error', (error) => console.error(error));
    worker.on('exit', () => {
      this.worker = null;
      for (const [id, pending] of this.pending) {
        if (pending.request) (this.worker ??= this.start()).postMessage(pending.request);
        else this.receive({ id, failure: STOPPED });
        pending.request = null;
      }
    });
    return worker;
  }

  private receive(response: Response): void {
    const pending = this.pending.get(response.id);
    if ('progress' in response) return pending?.onProgress?.(response.progress);
    this.pending.delete(response.id);
    if ('failure' in response) pending?.reject(new WordedError(response.failure));
    else pending?.resolve(response.value);
  }
}
