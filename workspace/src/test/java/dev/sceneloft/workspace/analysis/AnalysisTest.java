package dev.sceneloft.workspace.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.document.ScriptBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnalysisTest extends InWorkspace {
  private List<String> texts() {
    return problems().stream().map(problem -> problem.message().describe()).toList();
  }

  @Test
  void aScriptIsCheckedAsItIsTyped() {
    project.script("s", "x = = 1");
    open("{'id': 'a'}");
    workspace.scripts().open("scripts/s.lua", script -> script.setText("x = 1"));
    assertThat(texts()).isEmpty();
    ScriptBuffer script = workspace.scripts().all().getFirst();
    script.setText("x = 1\nend");
    assertThat(texts()).singleElement().asString().startsWith("scripts/s.lua:2: syntax error");
    workspace.scripts().close(script);
    assertThat(texts()).singleElement().asString().startsWith("scripts/s.lua:1: syntax error");
  }

  @Test
  void aNumberThatIsClampedIsAWarning() {
    open("{'id': 'a', 'components': {'PointLight': {'intensity': -4}}}");
    assertThat(texts())
        .singleElement()
        .asString()
        .contains("PointLight.intensity is -4, which is out of range; 0 is used");
  }
}
