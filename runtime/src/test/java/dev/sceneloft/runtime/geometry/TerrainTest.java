package dev.sceneloft.runtime.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.format.SideFile;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainTest extends InProject {
  private static Heightfield rough(int size) {
    return Heightfield.of(
        size,
        (x, z) -> Math.floorMod(x * 7919 + z * z * 31 + x * z, 17) / 8.0 + x / 20.0,
        (_, _) -> Heightfield.FIRST_LAYER);
  }

  private static Vector3d vertex(Geometry geometry, int index) {
    float[] all = geometry.vertices();
    return new Vector3d(
        all[index * Geometry.STRIDE],
        all[index * Geometry.STRIDE + 1],
        all[index * Geometry.STRIDE + 2]);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void raysOfTheGameAndOfTheBrushMeetTheTrianglesThatAreDrawn(int mirror) {
    Heightfield field = rough(65);
    Geometry drawn = field.chunk(0, 0).geometry();
    List<Vector3d> points =
        new Random(3)
            .ints(60, 0, drawn.indices().length / 3)
            .mapToObj(triangle ->
                vertex(drawn, drawn.indices()[3 * triangle])
                    .add(vertex(drawn, drawn.indices()[3 * triangle + 1]))
                    .add(vertex(drawn, drawn.indices()[3 * triangle + 2]))
                    .div(3))
            .toList();
    List<String> heights =
        project
            .file("g.terrain.json", new SideFile(field).bytes())
            .script(
                "rays",
                points.stream()
                    .map(point ->
                        "log(raycast(%s, 99, %s, 0, -1, 0, 200).y)"
                            .formatted(5 + 2 * mirror * point.x, point.z))
                    .collect(Collectors.joining("\n", "function update()\n", "\nend")))
            .scene(
                "{'id': 't', 'position': [5, 1, 0], 'scale': ["
                    + 2 * mirror
                    + ", 3, 1], 'components': {'Terrain': {'geometry': 'g.terrain.json'}}}",
                "{'id': 's', " + TestProject.running("rays") + "}")
            .play(1);
    assertThat(project.problems()).isEmpty();
    for (int i = 0; i < points.size(); i++) {
      Vector3d point = points.get(i);
      assertThat(Double.parseDouble(heights.get(i))).isCloseTo(1 + 3 * point.y, within(1e-3));
      assertThat(
              field
                  .raycast(new Vector3d(point.x, 50, point.z), new Vector3d(0, -1, 0))
                  .distance(point))
          .isLessThan(1e-5);
    }
  }

  @Test
  void chunksOfUnlikeDetailLeaveNoCrack() {
    Heightfield field = rough(513);
    Set<List<Vector3d>> open = new HashSet<>();
    Set<Integer> sizes = new HashSet<>();
    for (int i = 0; i < field.chunksPerSide() * field.chunksPerSide(); i++) {
      Chunk chunk = field.chunk(i % field.chunksPerSide(), i / field.chunksPerSide());
      Geometry geometry = chunk.geometry();
      int[] indices = ChunkLod.of(field, chunk, new Vector3d(-200, 10, 130));
      sizes.add(indices.length);
      for (int at = 0; at < indices.length; at++) {
        List<Vector3d> edge =
            List.of(
                vertex(geometry, indices[at]),
                vertex(geometry, indices[at - at % 3 + (at + 1) % 3]));
        if (!open.remove(edge.reversed())) {
          open.add(edge);
        }
      }
    }
    assertThat(sizes).hasSizeGreaterThan(4);
    assertThat(open)
        .isNotEmpty()
        .allMatch(edge ->
            edge.stream()
                .allMatch(end -> Math.max(Math.abs(end.x), Math.abs(end.z)) == field.half()));
  }

  @Test
  void aFileReadsBackExactlyAndADamagedOneIsRefusedByName() {
    byte[] file = new SideFile(rough(129)).bytes();
    assertThat(new TerrainCodec().read(file, "g.terrain.json")).isEqualTo(rough(129));
    Random random = new Random(5);
    for (int round = 0; round < 50; round++) {
      byte[] changed = file.clone();
      int at = random.nextInt(200, 1000);
      changed[at] = (byte) (changed[at] == 'A' ? 'B' : 'A');
      byte[] damaged = round % 2 == 0 ? changed : Arrays.copyOf(file, at);
      assertThatThrownBy(() -> new TerrainCodec().read(damaged, "g.terrain.json"))
          .isInstanceOf(BadInput.class)
          .hasMessageContaining("g.terrain.json");
    }
  }
}
