package dev.sceneloft.workspace.audio;

import dev.sceneloft.runtime.audio.AudioSource;
import dev.sceneloft.runtime.audio.Mixer;
import dev.sceneloft.runtime.audio.Sound;
import dev.sceneloft.runtime.value.Vec3;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays one sound file at a time, outside any game. */
public final class SoundPreview {

  private @Nullable Thread playing;

  /** {@code ended} runs on another thread, and is told whether there was a device to play on. */
  public void play(Sound sound, Consumer<Boolean> ended) {
    stop();
    playing =
        Thread.ofPlatform()
            .name("sceneloft-audition")
            .daemon()
            .start(() -> {
              boolean heard = false;
              try {
                heard = sound(sound);
              } finally {
                ended.accept(heard);
              }
            });
  }

  public boolean isPlaying() {
    return playing != null && playing.isAlive();
  }

  public void stop() {
    if (playing != null) {
      playing.interrupt();
      playing = null;
    }
  }

  private static boolean sound(Sound sound) {
    try (Mixer mixer = Mixer.speakers();
        Mixer.Voice voice = mixer == null ? null : mixer.open(sound, false, 0)) {
      if (voice == null) {
        return false;
      }
      voice.play(new AudioSource(), Vec3.ZERO, 1);
      // The device is a little behind.
      Thread.sleep(Math.round(1000 * sound.seconds()) + 100);
    } catch (InterruptedException _) {
      // It was stopped.
    }
    return true;
  }
}
