import { Worker } from 'node:worker_threads';
import { WordedError } from '../failures';
import type { Progress, Request, Response, Tasks } from './serve';

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

interface Pending extends CallOptions {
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
    private readonly workerData?: unknown,
  ) {}

  call<Task extends keyof Served & string>(
    task: Task,
    argument: Parameters<Served[Task]>[0],
    options: CallOptions = {},
  ): Promise<Awaited<ReturnType<Served[Task]>>> {
    const request: Request = { id: ++this.lastId, task, argument, cancelled: new Int32Array(new SharedArrayBuffer(4)) };
    options.signal?.addEventListener('abort', () => Atomics.store(request.cancelled, 0, 1));
    return new Promise((resolve, reject) => {
      this.pending.set(request.id, { ...options, resolve, reject });
      (this.worker ??= this.start()).postMessage(request);
    });
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(this.script, { workerData: this.workerData });
    worker.on('message', (response: Response) => this.receive(response));
    worker.on('error', (error) => console.error(error));
    worker.on('exit', () => {
      this.worker = null;
      for (const { reject } of this.pending.values()) reject(new WordedError(STOPPED));
      this.pending.clear();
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
