// Try it: sends a sentence, a file or a recording, and shows the decision.

const RATE = 16000;
const SERVER_READS = /\.(wav|flac|ogg|oga|mp3|aiff?|au)$/i;

const form = document.getElementById("trial");
const verdict = document.getElementById("verdict");
const recordButton = document.getElementById("record");
let recorder = null;

function tell(text, kind) {
  verdict.replaceChildren(Object.assign(document.createElement("p"), { className: `alert ${kind}`, textContent: text }));
}

async function decide(body) {
  if (body.size > form.dataset.mostBytes) return tell(`The file is larger than ${form.dataset.mostBytes / 1e6} MB.`, "bad");
  tell("Deciding…", "info working");
  const response = await fetch("/try", { method: "POST", body, headers: { "X-Token": form.token.value } }).catch(() => null);
  if (response?.redirected) location.reload(); // the session has ended
  else if (response?.ok || response?.status === 400) verdict.innerHTML = await response.text();
  else tell("The server did not answer. Reload the page and try again.", "bad");
}

// Browsers record, and phones save, in formats that only they can read.
async function asWav(blob) {
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await blob.arrayBuffer());
  const samples = sound.getChannelData(0);
  const size = samples.byteLength;
  const floatMono = 3 | (1 << 16);
  const blockAndBits = 4 | (32 << 16);
  const format = Uint32Array.of(16, floatMono, RATE, RATE * 4, blockAndBits);
  return new Blob(["RIFF", Uint32Array.of(36 + size), "WAVEfmt ", format, "data", Uint32Array.of(size), samples]);
}

async function startRecording() {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const own = (recorder = new MediaRecorder(stream));
  own.ondataavailable = async ({ data }) => {
    stream.getTracks().forEach((track) => track.stop());
    recorder = null;
    recordButton.textContent = "Record";
    decide(await asWav(data).catch(() => data));
  };
  own.start();
  setTimeout(() => own.stop(), (form.dataset.mostSeconds - 1) * 1000);
  recordButton.textContent = "Stop";
  tell("Listening…", "info working");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  decide(new URLSearchParams({ text: form.text.value }));
});

document.getElementById("upload").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) await decide(SERVER_READS.test(file.name) ? file : await asWav(file).catch(() => file));
  target.value = "";
});

recordButton.addEventListener("click", () => {
  if (recorder) recorder.stop();
  else startRecording().catch(() => tell("The microphone is not available. Allow it in the browser, or upload a file.", "bad"));
});

if (form.text.value) form.requestSubmit();
