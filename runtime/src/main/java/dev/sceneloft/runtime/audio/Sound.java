package dev.sceneloft.runtime.audio;

import dev.sceneloft.runtime.problem.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Locale;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.libc.LibCStdlib;

/** A decoded sound: 16-bit samples, with the channels of each moment in turn. */
public final class Sound {
  public static final String SUFFIXES = ".wav .ogg";

  private final short[] samples;
  private final int channels;
  private final int rate;

  private Sound(ShortBuffer source, int channels, int rate) {
    samples = new short[source.remaining()];
    source.duplicate().get(samples);
    this.channels = channels;
    this.rate = rate;
  }

  public static Sound decode(byte[] file, String name) {
    Sound sound =
        name.toLowerCase(Locale.ROOT).endsWith(".ogg") ? ogg(file, name) : wave(file, name);
    if (sound.channels < 1 || sound.rate < 1 || sound.samples.length < sound.channels) {
      throw new BadInput(name, 0, "the sound is empty");
    }
    return sound;
  }

  public int rate() {
    return rate;
  }

  public double seconds() {
    return (double) samples.length / channels / rate;
  }

  public boolean isStereo() {
    return channels == 2;
  }

  /** The samples of a stereo sound. Do not change them. */
  public short[] stereo() {
    return samples;
  }

  /** Its channels mixed into one, which is what can be placed in space. */
  public short[] mono() {
    short[] mixed = new short[samples.length / channels];
    for (int i = 0; i < mixed.length; i++) {
      int sum = 0;
      for (int channel = 0; channel < channels; channel++) {
        sum += samples[i * channels + channel];
      }
      mixed[i] = (short) (sum / channels);
    }
    return mixed;
  }

  private static Sound ogg(byte[] file, String name) {
    ByteBuffer bytes = MemoryUtil.memAlloc(Math.max(1, file.length)).put(file).flip();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer channels = stack.mallocInt(1);
      IntBuffer rate = stack.mallocInt(1);

      ShortBuffer decoded = STBVorbis.stb_vorbis_decode_memory(bytes, channels, rate);

      if (decoded == null) {
        throw new BadInput(name, 0, "not an Ogg Vorbis sound");
      }
      Sound sound = new Sound(decoded, channels.get(0), rate.get(0));
      LibCStdlib.free(decoded);
      return sound;
    } finally {
      MemoryUtil.memFree(bytes);
    }
  }

  private static Sound wave(byte[] file, String name) {
    try (AudioInputStream source =
        AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
      if (source.getFormat().getEncoding().equals(AudioFormat.Encoding.PCM_FLOAT)) {
        return clipped(source);
      }
      AudioFormat format =
          new AudioFormat(
              source.getFormat().getSampleRate(),
              Short.SIZE,
              source.getFormat().getChannels(),
              true,
              true);
      return new Sound(
          ByteBuffer.wrap(AudioSystem.getAudioInputStream(format, source).readAllBytes())
              .asShortBuffer(),
          format.getChannels(),
          (int) format.getSampleRate());
    } catch (UnsupportedAudioFileException | IOException | IllegalArgumentException _) {
      throw new BadInput(name, 0, "not a WAV sound of plain or float samples");
    }
  }

  /** A float may go past full scale, where the JDK's own conversion wraps round. */
  private static Sound clipped(AudioInputStream source) throws IOException {
    AudioFormat format =
        new AudioFormat(
            AudioFormat.Encoding.PCM_FLOAT,
            source.getFormat().getSampleRate(),
            Float.SIZE,
            source.getFormat().getChannels(),
            Float.BYTES * source.getFormat().getChannels(),
            source.getFormat().getSampleRate(),
            true);
    FloatBuffer floats =
        ByteBuffer.wrap(AudioSystem.getAudioInputStream(format, source).readAllBytes())
            .asFloatBuffer();
    ShortBuffer samples = ShortBuffer.allocate(floats.remaining());
    while (floats.hasRemaining()) {
      samples.put((short) Math.round(Math.clamp(floats.get(), -1, 1) * Short.MAX_VALUE));
    }
    return new Sound(samples.flip(), format.getChannels(), (int) format.getSampleRate());
  }
}
