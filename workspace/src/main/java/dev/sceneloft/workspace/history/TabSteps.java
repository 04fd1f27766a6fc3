package dev.sceneloft.workspace.history;

import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.open.Scenes;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps that were made from one tab: in its document, and in materials edited in place. */
record TabSteps(Document own, List<Document> others) {
  static TabSteps ofActive(Scenes scenes) {
    Document active = scenes.active();
    return new TabSteps(active, scenes.all().stream().filter(active::hasEdited).toList());
  }

  Stream<Step> made() {
    return documents().flatMap(document -> stepsOf(document, 0, document.position()));
  }

  Stream<Step> undone() {
    Step last = undoStep();
    return documents()
        .flatMap(document -> stepsOf(document, document.position(), Long.MAX_VALUE))
        .filter(step -> last == null || step.isAfter(last));
  }

  @Nullable Step undoStep() {
    return documents()
        .flatMap(document -> ours(document, document.undoStep()))
        .reduce((a, b) -> a.isAfter(b) ? a : b)
        .orElse(null);
  }

  /** A new step in any of the documents ends what could be redone in all of them. */
  @Nullable Step redoStep() {
    Step last = undoStep();
    return documents()
        .flatMap(document -> ours(document, document.redoStep()))
        .filter(step -> last == null || step.isAfter(last))
        .reduce((a, b) -> a.isAfter(b) ? b : a)
        .orElse(null);
  }

  void settle() {
    documents().forEach(Document::settle);
  }

  void cross(boolean back) {
    Step next = back ? undoStep() : redoStep();
    documents()
        .filter(each -> next != null && next.equals(back ? each.undoStep() : each.redoStep()))
        .findFirst()
        .ifPresent(back ? Document::undo : Document::redo);
  }

  private Stream<Document> documents() {
    return Stream.concat(Stream.of(own), others.stream());
  }

  private Stream<Step> stepsOf(Document document, long skipped, long most) {
    return document.steps().stream()
        .skip(skipped)
        .limit(most)
        .flatMap(step -> ours(document, step));
  }

  private Stream<Step> ours(Document document, @Nullable Step step) {
    return step != null && (document.equals(own) || own.claims(step))
        ? Stream.of(step)
        : Stream.empty();
  }
}
