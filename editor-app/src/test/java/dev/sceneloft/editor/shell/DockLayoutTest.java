package dev.sceneloft.editor.shell;

import static dev.sceneloft.editor.shell.DockLayout.split;
import static dev.sceneloft.editor.shell.DockLayout.tabs;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DockLayoutTest {
  private static final Map<String, String> PANELS =
      Map.of("Scene", "Console", "Console", "Scene", "Inspector", "Gone");
  private static final Fields OWN =
      split(
          true,
          1,
          tabs(0.3, "Console", "Inspector").with(DockLayout.SELECTED, Value.of("Inspector")),
          tabs(0.7, "Scene"));

  @Test
  void aLayoutThatPlacesEveryPanelStaysAsItIs() {
    assertThat(DockLayout.fit(OWN, PANELS)).isEqualTo(OWN);
  }

  @Test
  void aNewPanelJoinsItsNeighborOrElseTheLastTabs() {
    assertThat(
            DockLayout.fit(split(false, 1, tabs(0.3, "Console"), tabs(0.7, "Inspector")), PANELS))
        .isEqualTo(split(false, 1, tabs(0.3, "Console", "Scene"), tabs(0.7, "Inspector")));
    assertThat(DockLayout.fit(split(false, 1, tabs(0.3, "Console"), tabs(0.7, "Scene")), PANELS))
        .isEqualTo(split(false, 1, tabs(0.3, "Console"), tabs(0.7, "Scene", "Inspector")));
  }

  @Test
  void panelsThatAreGoneOrRepeatedLeaveTheirRoomToTheOthers() {
    Fields stored =
        split(
            false,
            1,
            tabs(0.1, "Scene", "Gone"),
            split(true, 0.6, tabs(0.5, "Gone"), tabs(0.5, "Scene")),
            tabs(0.3, "Console", "Inspector"));
    assertThat(DockLayout.fit(stored, PANELS))
        .isEqualTo(split(false, 1, tabs(0.25, "Scene"), tabs(0.75, "Console", "Inspector")));
  }

  @Test
  void aLayoutThatPlacesNothingGivesWayToTheDefault() {
    Fields usual =
        split(
            false,
            1,
            split(
                true,
                0.76,
                split(false, 0.68, tabs(1, "Scene")),
                split(false, 0.32, tabs(1, "Console"))),
            tabs(0.24, "Inspector"));
    assertThat(DockLayout.fit(Fields.EMPTY, PANELS)).isEqualTo(usual);
    assertThat(DockLayout.fit(split(false, 1, tabs(1, "Gone")), PANELS)).isEqualTo(usual);
  }
}
