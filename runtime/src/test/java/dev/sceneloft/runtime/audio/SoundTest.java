package dev.sceneloft.runtime.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoundTest {
  @ParameterizedTest
  @ValueSource(ints = {Float.BYTES, Double.BYTES})
  void floatsPastFullScaleAreClipped(int width) throws IOException {
    double[] levels = {0.5, 1, 1.2, -1.7, 1e30, Double.NaN};
    ByteBuffer data = ByteBuffer.allocate(width * levels.length).order(ByteOrder.LITTLE_ENDIAN);
    for (double level : levels) {
      if (width == Float.BYTES) {
        data.putFloat((float) level);
      } else {
        data.putDouble(level);
      }
    }
    AudioFormat format =
        new AudioFormat(AudioFormat.Encoding.PCM_FLOAT, 8000, 8 * width, 1, width, 8000, false);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(data.array()), format, levels.length),
        AudioFileFormat.Type.WAVE,
        file);
    assertThat(Sound.decode(file.toByteArray(), "loud.wav").mono())
        .containsExactly(16_384, 32_767, 32_767, -32_767, 32_767, 0);
  }
}
