#include "ui/screens/lab/scenario_bar.h"

#include "scenario/examples.h"
#include "ui/dialogs/twin_dialog.h"
#include "ui/screens/lab/scenario_files.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"
#include "ui/workspace/kept_twin.h"
#include "ui/workspace/workspace.h"

#include <QDir>
#include <QMenu>
#include <QScopedValueRollback>

namespace spillway::ui {

ScenarioBar::ScenarioBar(Workspace& workspace, ScenarioFiles& files)
    : m_workspace(workspace), m_document(ScenarioDocument::of(workspace)), m_files(files),
      m_choice(makeComboBox(tr("Scenario"))), m_traffic(new TextField(tr("Traffic multiplier"), tr("× traffic"))) {
    for (const lab::Example& example : lab::examples()) {
        m_choice->addItem(QString::fromStdString(example.scenario().name), QString::fromUtf8(example.id));
    }
    m_choice->setMaximumWidth(textPixels(300));
    QPushButton* file = makeMenuButton(tr("File"));
    fillFileMenu(file->menu());
    m_traffic->hideLabel();
    m_traffic->setText(formatExact(1));
    m_traffic->setFixedWidth(m_traffic->edit()->textMargins().right() + textPixels(56));
    setPlainToolTip(m_traffic->edit(), tr("Multiplies the traffic of all routes, and leaves the scenario as it is."));
    setLayout(makeRow({m_edited, m_choice, file, m_traffic}));

    connect(m_choice, &QComboBox::currentIndexChanged, this, &ScenarioBar::choose);
    connect(m_traffic, &TextField::edited, this, [this] {
        m_factor = m_traffic->checkedDecimal(0.01, 100);
        Q_EMIT trafficChanged();
    });
    connect(&m_document, &ScenarioDocument::changed, this, &ScenarioBar::showChoices);
    connect(&m_document, &ScenarioDocument::opened, this, [this] { m_traffic->edit()->setText(formatExact(1)); });
    showChoices();
}

void ScenarioBar::fillFileMenu(QMenu* menu) {
    const auto withKeys = [](const QString& text, QKeySequence::StandardKey keys) {
        return text + '\t' + QKeySequence(keys).toString(QKeySequence::NativeText);
    };
    const KeptTwin& kept = KeptTwin::of(m_workspace);
    menu->addAction(tr("New"), this, [this] { m_files.confirmReplacing([this] { m_document.openNew(); }); });
    menu->addAction(withKeys(tr("Open…"), QKeySequence::Open), this, [this] { m_files.chooseOpen(); });
    QAction* twin = menu->addAction(tr("This deployment's twin"), this, [this, &kept] {
        if (kept.scenario()) {
            m_files.confirmReplacing([this, scenario = *kept.scenario()] { m_document.openUnsaved(scenario); });
        }
    });
    menu->addAction(tr("Rehearse this traffic…"), this, [this] { (new TwinDialog(this, m_workspace))->open(); });
    menu->addSeparator();
    menu->addAction(withKeys(tr("Save"), QKeySequence::Save), this, [this] { m_files.save(); });
    menu->addAction(tr("Save as…"), this, [this] { m_files.saveAs(); });
    QAction* discard = menu->addAction(tr("Discard edits"), this, [this] { m_files.confirmDiscard(); });
    menu->addSeparator();
    menu->addAction(tr("Name, notes and release…"), this, &ScenarioBar::aboutRequested);
    connect(menu, &QMenu::aboutToShow, this, [this, discard, twin, &kept] {
        discard->setEnabled(m_document.isEdited());
        twin->setEnabled(kept.scenario().has_value());
    });
}

void ScenarioBar::showChoices() {
    const QScopedValueRollback refreshing(m_refreshing, true);
    const auto own = static_cast<int>(lab::examples().size());
    const ScenarioDocument::Source& source = m_document.source();
    const int example = source.example.isEmpty() ? -1 : m_choice->findData(source.example);
    if (example >= 0) {
        m_choice->removeItem(own);
    } else if (m_choice->count() == own) {
        m_choice->addItem(m_document.title());
    } else {
        m_choice->setItemText(own, m_document.title());
    }
    m_choice->setCurrentIndex(example >= 0 ? example : own);
    setPlainToolTip(m_choice, source.file.isEmpty() ? m_document.title() : QDir::toNativeSeparators(source.file));
    const QString mark = source.file.isEmpty() && source.example.isEmpty() ? tr("Not saved") : tr("Edited");
    showText(m_edited, m_document.isEdited() ? mark : QString());
}

void ScenarioBar::choose(int index) {
    if (const QString id = m_choice->itemData(index).toString(); !m_refreshing && !id.isEmpty()) {
        m_files.confirmReplacing([this, id] { m_document.openExample(id); });
        showChoices();
    }
}

} // namespace spillway::ui
