#include "ui/screens/tuning/tuning_screen.h"

#include "deployment/client/wording.h"
#include "ui/dialogs/release_field.h"
#include "ui/dialogs/review_dialog.h"
#include "ui/screens/tuning/advice_banners.h"
#include "ui/screens/tuning/gateways_card.h"
#include "ui/screens/tuning/policy_files.h"
#include "ui/screens/tuning/policy_form.h"
#include "ui/screens/tuning/presets_menu.h"
#include "ui/screens/tuning/preview_card.h"
#include "ui/screens/tuning/worst_case_cards.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_field.h"
#include "ui/widgets/numbers.h"

#include <QDropEvent>
#include <QMenu>

namespace spillway::ui {

TuningScreen::TuningScreen(const ScreenContext& context)
    : Screen(context, tr("Performance Tuning"), tr("One policy for every gateway in this deployment.")),
      m_form(new PolicyForm(workspace())), m_outcome(new Banner), m_othersChanges(new Banner),
      m_files(new PolicyFiles(this, workspace(), m_outcome)) {
    setAcceptDrops(true);
    addNotice(m_outcome);
    addNotice(m_othersChanges);
    auto* advice = new AdviceBanners(workspace());
    QVBoxLayout* form = makeColumn({m_form, advice, new GatewaysCard(workspace()), nullptr});
    body()->addLayout(
        makeEditorColumns(form, makeColumn({new PreviewCard(workspace()), new WorstCaseCards(workspace()), nullptr})));
    buildActions();
    buildFooter();
    footer()->addAside(advice->counter());
    connect(advice->counter(), &QPushButton::clicked, this, [this, advice] { reveal(advice); });

    connect(m_form, &PolicyForm::submitted, this, &TuningScreen::save);
    connect(&workspace(), &Workspace::statusChanged, this, &TuningScreen::refresh);
    connect(&workspace(), &Workspace::draftChanged, this, &TuningScreen::refresh);
    connect(&workspace(), &Workspace::deploymentChanged, m_outcome, &QWidget::hide);
    refresh();
}

void TuningScreen::buildActions() {
    const auto add = [this](const QString& text, const QList<QKeySequence>& keys, std::function<void()> action) {
        m_policyActions.append(addShortcut(text, keys, std::move(action)));
        return m_policyActions.last();
    };
    const auto ifValid = [this](std::function<void()> action) {
        return [this, action = std::move(action)] {
            if (!stopsAtProblem()) {
                action();
            }
        };
    };
    add(tr("Save changes"), {QKeySequence::Save}, [this] { save(); });
    QAction* import = add(tr("Import…"), {QKeySequence::Open}, [this] { m_files->chooseImport(); });
    QAction* exportDraft = add(tr("Export…"), {Qt::CTRL | Qt::Key_E}, ifValid([this] { m_files->chooseExport(); }));
    m_undo = add(tr("Undo"), QKeySequence::keyBindings(QKeySequence::Undo), [this] { workspace().editor().undo(); });
    m_redo = add(tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                 [this] { workspace().editor().redo(); });

    QPushButton* more = makeMenuButton(tr("More"));
    QMenu* menu = more->menu();
    menu->addActions({m_undo, m_redo});
    menu->addAction(tr("Reset to defaults"), this, [this] { workspace().editor().load({}); });
    menu->addSeparator();
    menu->addAction(tr("Copy as JSON"), this, ifValid([this] { m_files->copy(PolicyFiles::Format::Json); }));
    menu->addAction(tr("Copy as TOML"), this, ifValid([this] { m_files->copy(PolicyFiles::Format::Toml); }));
    menu->addSeparator();
    menu->addAction(tr("Reload") + '\t' + QKeySequence(Qt::Key_F5).toString(QKeySequence::NativeText), this,
                    [this] { Q_EMIT reloadRequested(); });
    menu->addAction(tr("Release…"), this, [this] { openReleaseDialog(this, workspace()); });

    m_tools = {makePresetsButton(workspace(), m_outcome),
               makeButton(import->text(), this, [import] { import->trigger(); }),
               makeButton(exportDraft->text(), this, [exportDraft] { exportDraft->trigger(); }), more};
    for (QWidget* tool : std::as_const(m_tools)) {
        addHeaderWidget(tool);
    }
}

void TuningScreen::buildFooter() {
    m_edits = footer()->addSegment(TextStyle::Strong);
    m_problems = footer()->addSegment(TextStyle::Hint, Tone::Bad);
    m_status = footer()->addSegment();
    m_discard = makeButton(tr("Discard changes"), this, [this] { discardEdits(); });
    m_save = makeButton(tr("Save changes"), this, [this] { save(); }, ButtonStyle::Primary);
    footer()->addButton(m_discard);
    footer()->addButton(m_save);
}

std::optional<UnsavedEdits> TuningScreen::unsavedEdits(Leaving how) const {
    // A kept draft that cannot be shown yet is safe where it is.
    const int count = workspace().savedPolicy() ? workspace().draft().editCount() : 0;
    const bool canKeep = how != Leaving::Quit || workspace().keepsDraft();
    return count > 0 ? std::optional(UnsavedEdits{tr("%Ln unsaved setting(s)", nullptr, count), canKeep})
                     : std::nullopt;
}

void TuningScreen::refresh() {
    const bool ready = showConnectionState();
    const auto edits = unsavedEdits(Leaving::Screen);
    for (QWidget* tool : std::as_const(m_tools)) {
        tool->setEnabled(ready);
    }
    for (QAction* action : std::as_const(m_policyActions)) {
        action->setEnabled(ready);
    }
    m_undo->setEnabled(ready && workspace().editor().canUndo());
    m_redo->setEnabled(ready && workspace().editor().canRedo());
    m_discard->setEnabled(edits.has_value());
    m_save->setEnabled(edits.has_value());

    const auto problems = ready ? static_cast<int>(workspace().draft().problems().size()) : 0;
    m_justSaved = m_justSaved && ready && !edits;
    const QString settled = m_justSaved ? tr("Saved") : QString();
    showText(m_edits, edits ? edits->summary : settled);
    showText(m_problems, problems > 0 ? tr("%Ln problem(s)", nullptr, problems) : QString());

    QStringList status;
    if (const deployment::Connection* connection = workspace().connection(); ready) {
        if (const QDateTime saved = connection->policy()->updatedAt(); saved.isValid()) {
            status.append(tr("Last saved %1").arg(formatMoment(saved)));
        } else {
            status.append(tr("No save on record"));
        }
        status.append(connection->error() ? tr("not connected") : connection->fleet().rolloutText());
        if (!connection->access().mayUpdate) {
            status.append(tr("your role may not save"));
        }
    }
    showText(m_status, status.join(" · "));
    showOthersChanges();
    Q_EMIT editsChanged();
}

void TuningScreen::showOthersChanges() {
    const auto saved = workspace().savedPolicy();
    const policy::Changes changes = saved ? policy::diff(workspace().draft().stored(), *saved) : policy::Changes();
    if (changes.empty()) {
        m_othersChanges->hide();
        return;
    }
    m_othersChanges->present(
        Tone::Accent, tr("The saved policy has changed since you began this draft."),
        tr("%1. Saving merges the two, and asks where they differ.").arg(deployment::describe(changes)));
}

bool TuningScreen::stopsAtProblem() {
    const policy::Problems problems = workspace().draft().problems();
    if (!problems.empty()) {
        QWidget* field = m_form->widgetOf(problems.front().field);
        field->setFocus(Qt::ShortcutFocusReason);
        reveal(field);
    }
    return !problems.empty();
}

void TuningScreen::save() {
    if (m_review || !unsavedEdits(Leaving::Screen) || stopsAtProblem()) {
        return;
    }
    m_outcome->hide();
    const policy::Draft submitted = workspace().draft();
    m_review = new ReviewDialog(this, workspace(), submitted, tr("Review changes"));
    connect(m_review, &QDialog::finished, this, [this] { m_review = nullptr; });
    const auto settled = [this, submitted](const deployment::Outcome<deployment::Saved>& outcome) {
        if (outcome) {
            workspace().editor().finishSave(submitted, outcome->policy.values);
        } else if (const auto field = outcome.error().field) {
            m_form->showRefusal(*field, outcome.error().message);
            m_form->widgetOf(*field)->setFocus(Qt::ShortcutFocusReason);
            reveal(m_form->widgetOf(*field));
        }
        m_justSaved = outcome.has_value();
        QTimer::singleShot(std::chrono::seconds(8), this, [this] {
            m_justSaved = false;
            refresh();
        });
        presentOutcome(m_outcome, workspace(), outcome);
        refresh();
    };
    m_review->start({this, settled});
}

void TuningScreen::dragEnterEvent(QDragEnterEvent* event) {
    if (workspace().savedPolicy() && !droppedFile(event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void TuningScreen::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_files->import(droppedFile(event));
}

} // namespace spillway::ui
