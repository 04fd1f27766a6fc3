package dev.sceneloft.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.editor.toolkit.Payload;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.Patrol;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InspectedTest extends InProject {
  private Workspace workspace;
  private ActiveScene active;
  private Selection a;
  private Selection b;

  @BeforeEach
  void addTwoNodes() {
    workspace = new Workspace(project.open(), _ -> {});
    active = workspace.active();
    a = add();
    b = add();
  }

  @AfterEach
  void close() {
    workspace.close();
  }

  private Selection add() {
    active.edit("Add", TreeEdits.add(Preset.EMPTY, active.tree().root(), Vec3.ZERO));
    return active.selection();
  }

  @Test
  void aLockIsItsTabsAndEndsWithItsNodes() {
    Inspected inspected = new Inspected(active);
    Document first = active.document();
    inspected.toggleLock();
    active.select(a);
    assertThat(inspected.nodes()).isEqualTo(b);

    workspace.scenes().create();
    assertThat(inspected.isLocked()).isFalse();
    workspace.scenes().activate(first);
    assertThat(inspected.nodes()).isEqualTo(b);

    active.edit("Delete", TreeEdits.delete(b));
    Selection next = add();
    assertThat(inspected.isLocked()).isFalse();
    assertThat(inspected.nodes()).isEqualTo(next);
  }

  @Test
  void aListOfRecordsGetsOneForEachNewNodeOrFileThatFits() {
    AtomicReference<Value> stored = new AtomicReference<>(Value.Seq.EMPTY);
    Binding list = new Binding(stored::get, stored::updateAndGet);
    Kind stop = ((Kind.ListOf) Patrol.TYPE.descriptor().field("stops").kind()).item();
    ListDrops drops = new ListDrops(active, stop, list);

    drops.offer(new Payload.Nodes(b), Point2D.ZERO).run();
    drops.offer(new Payload.Nodes(a.plus(b)), Point2D.ZERO).run();
    drops.offer(Payload.of(List.of("a.wav", "b.png")), Point2D.ZERO).run();

    assertThat(list.items())
        .containsExactly(
            Fields.of("at", ValueEdits.wireTo(active.tree(), b.lead())),
            Fields.of("at", ValueEdits.wireTo(active.tree(), a.lead())),
            Fields.of("sound", Value.of("a.wav")));
    assertThat(drops.offer(new Payload.Asset("b.png"), Point2D.ZERO)).isNull();
  }
}
