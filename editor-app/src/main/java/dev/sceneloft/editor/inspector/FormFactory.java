package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Navigator;
import dev.sceneloft.editor.toolkit.NewScriptDialog;
import dev.sceneloft.workspace.analysis.Analysis;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.files.AssetEdits;
import dev.sceneloft.workspace.graphics.MaterialEdits;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.prefab.Prefabs;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;

/** Puts together the classes that build the Inspector's form for a selection. */
public final class FormFactory {

  final Inspected inspected;
  final SectionFolds folds;
  final MaterialEdits materials;

  private final Context context;
  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Assets assets;
  private final AssetEdits assetEdits;
  private final Play play;
  private final Notices notices;
  private final Navigator navigator;
  private final NewScriptDialog newScript;
  private final Slots slots;
  private final OverrideActions overrideActions;
  private final Notes notes;

  public FormFactory(
      Context context,
      ActiveScene active,
      CurrentProject currentProject,
      Scenes scenes,
      Assets assets,
      AssetEdits assetEdits,
      Prefabs prefabs,
      Play play,
      Analysis analysis,
      Background background,
      Notices notices,
      Navigator navigator,
      NewScriptDialog newScript) {
    this.context = context;
    this.active = active;
    this.currentProject = currentProject;
    this.assets = assets;
    this.assetEdits = assetEdits;
    this.play = play;
    this.notices = notices;
    this.navigator = navigator;
    this.newScript = newScript;
    inspected = new Inspected(active);
    folds = new SectionFolds(context.preferences(), background);
    materials = new MaterialEdits(currentProject, scenes, assets, background);
    slots = new Slots(context, active, currentProject, assets, background, inspected);
    overrideActions = new OverrideActions(context.commands(), active, prefabs, play);
    notes = new Notes(active, analysis, context.icons());
  }

  Form create(InspectorExtensions extensions, Selection nodes) {
    Form form =
        new Form(
            active,
            currentProject.get().registry(),
            play,
            notices,
            slots,
            overrideActions,
            folds,
            nodes);
    return new NodeForm(
            active,
            currentProject,
            assets,
            play,
            notices,
            navigator,
            newScript,
            context.icons(),
            overrideActions,
            notes,
            form,
            new PartSections(
                context, currentProject, assets, assetEdits, navigator, extensions, form))
        .build(
            extensions,
            hasMaterial(nodes) ? new MaterialSection(form, materials, navigator) : null);
  }

  boolean hasMaterial(Selection nodes) {
    return !materials.usedBy(active.tree().data(nodes.lead())).isEmpty();
  }
}
