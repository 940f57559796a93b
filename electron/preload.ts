import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, CALL_CHANNEL, PUSH_CHANNEL } from './contract';

const bridge: Bridge = {
  call: (name, argument) => ipcRenderer.invoke(CALL_CHANNEL, name, argument),
  listen(name, listener) {
    ipcRenderer.on(PUSH_CHANNEL, (_event, pushed, value) => pushed === name && listener(value));
  },
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('kicker', bridge);
