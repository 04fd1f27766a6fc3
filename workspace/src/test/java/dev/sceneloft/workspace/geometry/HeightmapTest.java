package dev.sceneloft.workspace.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class HeightmapTest {
  @Test
  void aHeightmapKeepsAllSixteenBits() throws IOException {
    BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_USHORT_GRAY);
    image.getRaster().setSamples(0, 0, 2, 2, 0, new int[] {0, 1, 40_001, 65_535});
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);
    for (Heightmap map :
        List.of(
            Heightmap.decode(png.toByteArray(), "h.png"),
            Heightmap.decode(HexFormat.of().parseHex("00000100419cffff"), "h.r16"))) {
      assertThat(List.of(map.at(1, 0), map.at(0, 1), map.at(1, 1)))
          .containsExactly(1 / 65_535.0, 40_001 / 65_535.0, 1.0);
    }
    assertThatThrownBy(() -> Heightmap.decode(new byte[10], "h.raw"))
        .hasMessageContaining("must be a square");
  }
}
