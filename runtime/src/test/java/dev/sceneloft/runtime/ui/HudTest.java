package dev.sceneloft.runtime.ui;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.view.DrawList;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class HudTest extends InProject {

  private static String element(String id, String keys, String fields) {
    return "{'id': '" + id + "', " + keys + " 'components': {'UiElement': {" + fields + "}}}";
  }

  @Test
  void elementsFollowTheirAnchorsParentsAndLayers() {
    DrawList scene =
        new DrawList(
            project
                .scene(
                    "{'id': 'top', 'components': {'UiLayer': {'order': 1, 'designHeight': 500}}}",
                    "{'id': 'off', 'components': {'UiLayer': {'enabled': false}}}",
                    element(
                        "panel",
                        "'parent': 'top',",
                        "'anchor': 'bottom_right', 'x': -10, 'y': -20, 'width': 100, 'height': 50, 'opacity': 0.5"),
                    element("fill", "'parent': 'panel',", "'anchor': 'fill', 'opacity': 0.5"),
                    element("hidden", "'parent': 'off',", ""),
                    element("loose", "", "'width': 72, 'height': 72"))
                .load(),
            Components.builtIn());
    assertThat(Widget.layOut(scene, 2000, 1000))
        .map(widget ->
            Stream.of(
                    widget.x(), widget.y(), widget.width(), widget.height(), 100 * widget.opacity())
                .map(Math::round)
                .toList())
        .containsExactly(
            List.of(950L, 450L, 100L, 100L, 100L),
            List.of(1780L, 860L, 200L, 100L, 50L),
            List.of(1780L, 860L, 200L, 100L, 25L));
  }

  @Test
  void thePointerHoversClicksAndDragsSliders() {
    project
        .script(
            "s",
            """
            function hoverStart(node) log("over " .. node.text) end
            function hoverEnd() log("out") end
            function clicked(node) node.text = "✓" log(node.text, find("bar"):getcomponent("UiSlider").value) end\
            """)
        .scene(
            element("button", running("s") + ",", "'text': 'Grüß'"),
            element("label", "'parent': 'button',", "'panel': 1"),
            element("cover", "", "'x': 200, 'panel': 1"),
            "{'id': 'bar', 'components': {'UiElement': {'anchor': 'top_left', 'width': 200}, 'UiSlider': {'max': 8, 'interactive': true}}}");
    assertThat(
            project.replay(
                5,
                """
                {'frame': 1, 'mouse': [10, 10], 'down': ['mouse_left']}
                {'frame': 2, 'mouse': [150, 300]}
                {'frame': 3, 'up': ['mouse_left']}
                {'frame': 4, 'mouse': [640, 360], 'down': ['mouse_left'], 'up': ['mouse_left']}
                {'frame': 5, 'mouse': [750, 360]}\
                """,
                _ -> {}))
        .containsExactly("over Grüß", "✓\t6", "out");
  }

  /** It needs the system's fonts, which come with the OpenGL packages. */
  @Test
  @Tag("opengl")
  void imagesAndUnicodeTextArePainted() throws IOException {
    BufferedImage red = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    red.setRGB(0, 0, 0xff0000);
    ImageIO.write(red, "png", project.root().resolve("red.png").toFile());
    Set<Integer> pictures = new HashSet<>();
    for (String text : List.of("", "Ж", "Ω")) {
      int[] pixels = new int[72 * 72];
      DrawList scene =
          new DrawList(
              project
                  .scene(
                      element(
                          "a",
                          "",
                          "'anchor': 'fill', 'image': 'red.png', 'textSize': 300, 'text': '"
                              + text
                              + "'"))
                  .load(),
              Components.builtIn());
      new HudPainter(project.open(), project.messages::add)
          .layOut(scene, 72, 72, null)
          .paint(pixels, 72, 72, 1);
      assertThat(pixels[72 + 1]).isEqualTo(0xffff0000);
      pictures.add(Arrays.hashCode(pixels));
    }
    assertThat(pictures).hasSize(3);
  }
}
