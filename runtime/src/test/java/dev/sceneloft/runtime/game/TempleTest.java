package dev.sceneloft.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.testing.InProject;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The Temple sample, walked through. */
class TempleTest extends InProject {
  private Vector3d walk(int frames, String input) {
    Vector3d at = new Vector3d();
    project
        .copy("temple", "")
        .replay(frames, input, world -> at.set(world.find("Character").worldPosition()));
    assertThat(project.problems()).isEmpty();
    return at;
  }

  @Test
  void thePathLeadsThroughBothArchesToTheAltar() {
    Vector3d at = walk(600, "{'frame': 1, 'down': ['w']}");

    assertThat(at.distance(0, 1.65, -24.85)).as("at %s", at).isLessThan(0.15);
  }

  @Test
  void theStairsLeadToTheUpperFloor() {
    Vector3d at =
        walk(
            700,
            """
            {'frame': 1, 'down': ['w']}
            {'frame': 215, 'up': ['w'], 'down': ['a']}
            {'frame': 320, 'up': ['a'], 'down': ['w']}
            """);

    assertThat(at.distance(-6.1, 6.4, -18.1)).as("at %s", at).isLessThan(0.15);
  }
}
