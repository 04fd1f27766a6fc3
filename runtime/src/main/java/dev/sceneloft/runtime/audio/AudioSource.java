package dev.sceneloft.runtime.audio;

import dev.sceneloft.runtime.schema.AssetPath;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.ShowIf;

/** A sound at a node. */
@Help("Plays a sound at the node. It is heard from the active camera.")
public record AudioSource(
    @Help("A WAV or Ogg Vorbis file.") @AssetPath(Sound.SUFFIXES) String clip,
    @Help("Whether it starts as the node appears.") boolean autoplay,
    @Help("Whether it starts again at its end.") boolean loop,
    @Help("1 is as it was recorded.") @Range(min = 0, max = 1) double volume,
    @Help("2 is twice as fast, and an octave higher.") @Range(min = 0.1, max = 8) double pitch,
    @Help("Whether it comes from the node's place. Off is for music.") boolean positional,
    @Help("The distance at which a positional sound has faded out.")
        @Range(min = 0.01, unit = "m")
        @ShowIf(field = "positional", is = "true")
        double range) {
  public static final ComponentType<AudioSource> TYPE = new ComponentType<>(AudioSource.class);

  public AudioSource() {
    this("", true, false, 1, 1, true, 30);
  }
}
