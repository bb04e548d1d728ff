import { soundUrls } from "./media";

/** Music and effects. Browsers allow neither before the first tap or key, so nothing loads till then. */
export class Sound {
  private output?: { context: AudioContext; music: GainNode; effects: GainNode };
  private readonly buffers = new Map<string, Promise<AudioBuffer | undefined>>();
  private wanted = { effectFiles: [] as string[], music: "", musicVolume: 0, effectsVolume: 0 };
  private tune = "";
  /** One for each effect, so that quick steps cut each other short, and one for the music. */
  private readonly channels = new Map<number | "music", AudioBufferSourceNode>();

  private hasAskedForTap = false;

  constructor(private readonly askForTap: () => void) {
    for (const gesture of ["pointerup", "touchend", "click", "keydown"])
      addEventListener(gesture, () => this.wake(), true);
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.output?.context.suspend() : this.output?.context.resume(),
    );
  }

  set(effectFiles: string[], music: string, musicVolume: number, effectsVolume: number): void {
    this.wanted = { effectFiles, music, musicVolume, effectsVolume };
    this.apply();
  }

  async play(effect: number): Promise<void> {
    // Effects that were begun while it is silent would all sound at once.
    if (this.output?.context.state !== "running" || this.wanted.effectsVolume === 0) return;
    this.sound(effect, await this.load(this.wanted.effectFiles[effect]), this.output.effects);
  }

  private wake(): void {
    if (!this.output) {
      const context = new AudioContext();
      this.output = { context, music: context.createGain(), effects: context.createGain() };
      for (const gain of [this.output.music, this.output.effects])
        gain.connect(context.destination);
      this.apply();
    }
    const { context } = this.output;
    if (context.state === "running") return;
    context.resume();
    // On an iPhone a swipe does not count as a gesture, and a game can be played by swipes alone.
    setTimeout(() => {
      const isWanted = this.wanted.musicVolume + this.wanted.effectsVolume > 0;
      if (context.state === "running" || document.hidden || !isWanted || this.hasAskedForTap)
        return;
      this.hasAskedForTap = true;
      if (matchMedia("(pointer: coarse)").matches) this.askForTap();
    }, 1500);
  }

  private async apply(): Promise<void> {
    if (!this.output) return;
    const { effectFiles, music, musicVolume, effectsVolume } = this.wanted;
    this.output.music.gain.value = musicVolume / 100;
    this.output.effects.gain.value = effectsVolume / 100;
    for (const file of effectFiles) this.load(file);
    const tune = musicVolume > 0 ? music : "";
    if (tune === this.tune) return;
    this.buffers.delete(this.tune);
    this.tune = tune;
    const buffer = await this.load(tune);
    if (tune === this.tune) this.sound("music", buffer, this.output.music);
  }

  private sound(channel: number | "music", buffer: AudioBuffer | undefined, gain: GainNode): void {
    this.channels.get(channel)?.stop();
    const source = new AudioBufferSourceNode(gain.context, { buffer, loop: channel === "music" });
    source.connect(gain);
    source.start();
    this.channels.set(channel, source);
  }

  /** A sound that cannot be had leaves the game silent, and no worse. */
  private async load(file: string): Promise<AudioBuffer | undefined> {
    const url = soundUrls.get(file);
    if (url && !this.buffers.has(file)) {
      const decode = async (response: Response) =>
        this.output?.context.decodeAudioData(await response.arrayBuffer());
      this.buffers.set(
        file,
        fetch(url)
          .then(decode)
          .catch(() => undefined),
      );
    }
    return this.buffers.get(file);
  }
}
