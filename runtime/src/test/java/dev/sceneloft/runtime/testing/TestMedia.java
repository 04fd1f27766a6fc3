package dev.sceneloft.runtime.testing;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.StringJoiner;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Writes small models, images and sounds into a test's project. */
public record TestMedia(TestProject project) {
  /** A red tile of two metres that faces up, as the node "Tile" under "Base". */
  public static final String TILE =
      "{'name': 'Base', 'children': [1]}, {'name': 'Tile', 'mesh': 0}";

  /** The same tile, which follows the node "Bone". */
  public static final String SKINNED =
      "{'name': 'Base', 'children': [1, 2]}, {'name': 'Bone'}, {'name': 'Tile', 'mesh': 1, 'skin': 0}";

  public static final String RED =
      "'pbrMetallicRoughness': {'baseColorFactor': [1, 0, 0, 1], 'metallicFactor': 0}";
  public static final String TEXTURED =
      "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}, 'metallicFactor': 0}";

  public TestMedia model(String path, String nodes) {
    return model(path, nodes, RED, "unused.png");
  }

  /**
   * A glTF file whose clips "slide" and "rise" take its second node 3 metres along X or Y in a
   * second.
   */
  public TestMedia model(String path, String nodes, String material, String image) {
    // The weights are packed into bytes, as optimisers write them.
    float whole = Float.intBitsToFloat(255);
    float[][] data = {
      {-1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, -1},
      {0, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0},
      {whole, whole, whole, whole, whole, whole},
      {0, 0, 0, 0, 0, 0},
      {0, 1},
      {0, 0, 0, 3, 0, 0},
      {0, 0, 0, 0, 3, 0}
    };
    List<String> kinds =
        List.of(
            "5126 VEC3 6",
            "5126 VEC2 6",
            "5121 VEC4 6",
            "5121 VEC4 6",
            "5126 SCALAR 2",
            "5126 VEC3 2",
            "5126 VEC3 2");
    ByteBuffer bytes = ByteBuffer.allocate(512).order(ByteOrder.LITTLE_ENDIAN);
    StringJoiner accessors = new StringJoiner(", ");
    for (int i = 0; i < data.length; i++) {
      String[] kind = kinds.get(i).split(" ", -1);
      accessors.add(
          "{'bufferView': 0, 'byteOffset': %d, 'componentType': %s, 'type': '%s', 'count': %s, 'normalized': %b}"
              .formatted(bytes.position(), kind[0], kind[1], kind[2], i == 2));
      for (float number : data[i]) {
        bytes.putFloat(number);
      }
    }
    project.json(
        path,
        """
        {'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [%s],
         'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'material': 0}]},
           {'primitives': [{'attributes': {'POSITION': 0, 'WEIGHTS_0': 2, 'JOINTS_0': 3}, 'material': 0}]}],
         'skins': [{'joints': [1]}], 'materials': [{%s}], 'textures': [{'source': 0}], 'images': [{'uri': '%s'}],
         'extensionsUsed': ['KHR_texture_transform'],
         'animations': [%s, %s], 'accessors': [%s], 'bufferViews': [{'buffer': 0, 'byteLength': 512}],
         'buffers': [{'byteLength': 512, 'uri': 'data:application/octet-stream;base64,%s'}]}
        """
            .formatted(
                nodes,
                material,
                image,
                clip("slide", 5),
                clip("rise", 6),
                accessors,
                Base64.getEncoder().encodeToString(bytes.array())));
    return this;
  }

  /** A PNG of four ARGB quarters: top left, top right, bottom left and bottom right. */
  public TestMedia image(String path, int... quarters) throws IOException {
    BufferedImage image = new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < 32 * 32; i++) {
      image.setRGB(i % 32, i / 32, quarters[i % 32 / 16 + 2 * (i / 32 / 16)]);
    }
    ImageIO.write(image, "png", project.file(path, "").root().resolve(path).toFile());
    return this;
  }

  /** Half a second at 440 Hz, as WAV or Ogg. */
  public TestMedia tone(String path) throws IOException {
    Path file = project.file(path, "").root().resolve(path);
    if (path.endsWith(".ogg")) {
      try (InputStream ogg = TestMedia.class.getResourceAsStream("tone.ogg")) {
        Files.write(file, ogg.readAllBytes());
      }
      return this;
    }
    ByteBuffer samples = ByteBuffer.allocate(22_050);
    for (int i = 0; samples.hasRemaining(); i++) {
      samples.putShort((short) (16_000 * Math.sin(i * Math.TAU * 440 / 22_050)));
    }
    AudioSystem.write(
        new AudioInputStream(
            new ByteArrayInputStream(samples.array()),
            new AudioFormat(22_050, 16, 1, true, true),
            11_025),
        AudioFileFormat.Type.WAVE,
        file.toFile());
    return this;
  }

  private static String clip(String name, int places) {
    return "{'name': '%s', 'samplers': [{'input': 4, 'output': %d}], 'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'translation'}}]}"
        .formatted(name, places);
  }
}
