import { preview, type Question } from "./preview";

onmessage = ({ data }: MessageEvent<Question>) => void preview(data).then(postMessage, reportError);
