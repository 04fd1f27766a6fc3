package dev.sceneloft.runtime.audio;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.value.Vec3;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongPredicate;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.EXTThreadLocalContext;
import org.lwjgl.openal.SOFTLoopback;

/** An OpenAL device with its voices. Use it on the thread that opened it. */
public final class Mixer implements AutoCloseable {
  /** The samples a second of a loopback mixer. */
  public static final int LOOPBACK_RATE = 44_100;

  private final long device;
  private final long context;
  private final LongPredicate connected;
  private final Map<Data, Integer> buffers = new HashMap<>();

  private record Data(Sound sound, boolean mono) {}

  /** One sound that is playing. */
  public static final class Voice implements AutoCloseable {
    private final int source;
    private final boolean positional;

    private Voice(int source, boolean positional) {
      this.source = source;
      this.positional = positional;
    }

    /** Starts it or lets it go on, as the settings now are. One that has ended stays so. */
    public void play(AudioSource settings, Vec3 place, double timeScale) {
      AL10.alSourcef(source, AL10.AL_GAIN, (float) settings.volume());
      AL10.alSourcef(source, AL10.AL_PITCH, (float) (settings.pitch() * timeScale));
      AL10.alSourcei(source, AL10.AL_LOOPING, settings.loop() ? AL10.AL_TRUE : AL10.AL_FALSE);
      if (positional) {
        AL10.alSource3f(
            source, AL10.AL_POSITION, (float) place.x(), (float) place.y(), (float) place.z());
        AL10.alSourcef(source, AL10.AL_REFERENCE_DISTANCE, (float) settings.range() / 20);
        AL10.alSourcef(source, AL10.AL_MAX_DISTANCE, (float) settings.range());
      }
      int state = AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE);
      if (state == AL10.AL_INITIAL || state == AL10.AL_PAUSED) {
        AL10.alSourcePlay(source);
      }
    }

    public void pause() {
      AL10.alSourcePause(source);
    }

    @Override
    public void close() {
      AL10.alDeleteSources(source);
    }
  }

  private Mixer(long device, long context, LongPredicate connected) {
    this.connected = connected;
    this.device = device;
    this.context = context;
    EXTThreadLocalContext.alcSetThreadContext(context);
    AL.createCapabilities(ALC.createCapabilities(device));
    AL10.alDistanceModel(AL11.AL_LINEAR_DISTANCE_CLAMPED);
  }

  /** The system's own output, or null if it has none. */
  public static @Nullable Mixer speakers() {
    try {
      return on(ALC10.alcOpenDevice((ByteBuffer) null), Mixer::isConnected, 0);
    } catch (IllegalStateException | LinkageError _) {
      return null;
    }
  }

  /** A mixer that plays into memory, for {@link #render}. */
  public static Mixer loopback() {
    return loopback(Mixer::isConnected);
  }

  static Mixer loopback(LongPredicate connected) {
    return requireNonNull(
        on(
            SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null),
            connected,
            SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
            SOFTLoopback.ALC_STEREO_SOFT,
            SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
            SOFTLoopback.ALC_FLOAT_SOFT,
            ALC10.ALC_FREQUENCY,
            LOOPBACK_RATE,
            0));
  }

  private static @Nullable Mixer on(long device, LongPredicate connected, int... attributes) {
    long context = device == 0 ? 0 : ALC10.alcCreateContext(device, attributes);
    if (context == 0 && device != 0) {
      ALC10.alcCloseDevice(device);
    }
    return context == 0 ? null : new Mixer(device, context, connected);
  }

  private static boolean isConnected(long device) {
    return ALC10.alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) != ALC10.ALC_FALSE;
  }

  /** False for good once its device has been unplugged. */
  boolean isConnected() {
    return connected.test(device);
  }

  /** The next moments of a loopback mixer, left and right in turn. */
  public float[] render(int moments) {
    float[] samples = new float[2 * moments];
    SOFTLoopback.alcRenderSamplesSOFT(device, samples, moments);
    return samples;
  }

  /** A voice that starts so many seconds in; null while the device has no more. */
  public @Nullable Voice open(Sound sound, boolean positional, double seconds) {
    AL10.alGetError();
    int source = AL10.alGenSources();
    if (AL10.alGetError() != AL10.AL_NO_ERROR) {
      return null;
    }
    AL10.alSourcei(
        source,
        AL10.AL_BUFFER,
        buffers.computeIfAbsent(new Data(sound, positional || !sound.isStereo()), Mixer::upload));
    AL10.alSourcei(source, AL10.AL_SOURCE_RELATIVE, positional ? AL10.AL_FALSE : AL10.AL_TRUE);
    AL10.alSourcef(source, AL11.AL_SEC_OFFSET, (float) seconds);
    return new Voice(source, positional);
  }

  public void listenFrom(Vector3dc place, Vector3dc forward, Vector3dc up) {
    AL10.alListener3f(AL10.AL_POSITION, (float) place.x(), (float) place.y(), (float) place.z());
    AL10.alListenerfv(
        AL10.AL_ORIENTATION,
        new float[] {
          (float) forward.x(),
          (float) forward.y(),
          (float) forward.z(),
          (float) up.x(),
          (float) up.y(),
          (float) up.z()
        });
  }

  private static int upload(Data data) {
    int buffer = AL10.alGenBuffers();
    AL10.alBufferData(
        buffer,
        data.mono() ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16,
        data.mono() ? data.sound().mono() : data.sound().stereo(),
        data.sound().rate());
    return buffer;
  }

  /** Its voices must have been closed. */
  @Override
  public void close() {
    buffers.values().forEach(AL10::alDeleteBuffers);
    EXTThreadLocalContext.alcSetThreadContext(0);
    AL.setCurrentThread(null);
    ALC10.alcDestroyContext(context);
    ALC10.alcCloseDevice(device);
  }
}
