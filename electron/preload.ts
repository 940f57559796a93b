import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, CALL_CHANNEL } from './contract';

const bridge: Bridge = {
  call: (name, argument) => ipcRenderer.invoke(CALL_CHANNEL, name, argument),
};

contextBridge.exposeInMainWorld('kicker', bridge);
