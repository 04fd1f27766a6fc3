package dev.sceneloft.runtime.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Assimp ties clips and skins to nodes by name, which a file need not keep unique. So it is shown a
 * file in which each later twin has a stand-in name, and the real ones are put back afterwards.
 */
final class TwinNames {
  /** The name of a node, in an FBX file's binary form and in its text form. */
  private static final Pattern FBX_NODE =
      Pattern.compile(
          "\\x05ModelL.{8}S.{4}([^\\x00]+)\\x00\\x01Model|Model: *-?\\d+, *\"Model::([^\"]+)\"",
          Pattern.DOTALL);

  private static final int USUAL_LENGTH = 8;

  /** It starts with what Assimp calls the top nodes that it adds. */
  private final Set<String> seen = new HashSet<>(List.of("ROOT", "RootNode"));

  private final Map<String, String> originals = new HashMap<>();
  private final Map<Integer, Integer> madeByLength = new HashMap<>();

  String original(String name) {
    return originals.getOrDefault(name, name);
  }

  /** Whether any node had to be renamed. */
  boolean renameIn(ObjectNode gltf) {
    for (JsonNode node : gltf.path("nodes")) {
      if (node instanceof ObjectNode named
          && node.path("name").isString()
          && !node.path("name").asString().isEmpty()) {
        named.put("name", unique(node.path("name").asString(), USUAL_LENGTH));
      }
    }
    return !originals.isEmpty();
  }

  /** A binary file is full of offsets, so each name keeps its length. */
  byte[] renameInFbx(byte[] file) {
    FBX_NODE
        .matcher(new String(file, ISO_8859_1))
        .results()
        .forEach(found -> {
          int group = found.start(1) >= 0 ? 1 : 2;
          int length = found.end(group) - found.start(group);
          String name = new String(file, found.start(group), length, UTF_8);
          String own = unique(name, length);
          if (!own.equals(name)) {
            System.arraycopy(own.getBytes(UTF_8), 0, file, found.start(group), length);
          }
        });
    return file;
  }

  /** The name itself the first time, and after that a stand-in of so many bytes, if one is left. */
  private String unique(String name, int length) {
    if (seen.add(name)) {
      return name;
    }
    while (true) {
      String digits =
          Integer.toString(madeByLength.merge(length, 1, Integer::sum), Character.MAX_RADIX);
      if (digits.length() > length) {
        return name;
      }
      String standIn = "~".repeat(length - digits.length()) + digits;
      if (seen.add(standIn)) {
        originals.put(standIn, name);
        return standIn;
      }
    }
  }
}
