#include "ui/screens/chains/chains_screen.h"

#include "ui/screens/chains/chain_files.h"
#include "ui/screens/chains/chain_form.h"
#include "ui/screens/chains/chain_preview.h"
#include "ui/screens/chains/chain_text.h"
#include "ui/screens/chains/outlook_card.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_field.h"

#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenu>
#include <QScrollArea>
#include <QTabBar>

#include <algorithm>

namespace spillway::ui {
namespace {

constexpr int chainFormTab = 0;
constexpr int chainTextTab = 1;

} // namespace

ChainsScreen::ChainsScreen(const ScreenContext& context)
    : Screen(context, tr("Chains"), {}), m_draft(ChainDraft::of(workspace())), m_tabs(new QTabBar),
      m_form(new ChainForm(m_draft)), m_formPane(wrapLayout(makeColumn({m_form, nullptr}))),
      m_text(new ChainText(m_draft)), m_outlook(new OutlookCard(m_draft)) {
    setAcceptDrops(true);
    auto* failure = new Banner;
    auto* disk = new Banner;
    addNotice(failure);
    addNotice(disk);
    m_files = new ChainFiles(this, m_draft, failure, disk);

    m_tabs->setAccessibleName(tr("View"));
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("Form"));
    m_tabs->addTab({});
    addNotice(wrapLayout(makeColumn({wrapLayout(makeRow({m_tabs, nullptr})), makeDivider()}, 0)));
    QVBoxLayout* forecast = makeColumn({new ChainPreview(workspace()), m_outlook, nullptr});
    QVBoxLayout* editors = makeColumn({m_formPane}, 0);
    editors->addWidget(m_text, 1);
    editors->addStretch(0);
    body()->addLayout(makeEditorColumns(editors, forecast), 1);
    scrollArea()->viewport()->installEventFilter(this);
    buildHeader();
    buildFooter();

    connect(m_tabs, &QTabBar::currentChanged, this, &ChainsScreen::showTab);
    connect(m_form, &ChainForm::submitted, this, &ChainsScreen::save);
    connect(m_form, &ChainForm::lineRequested, this, &ChainsScreen::showLine);
    connect(&m_draft.file(), &ChainFile::saved, this, [this] { m_justSaved = true; });
    connect(&m_draft, &ChainDraft::opened, this, [this] { m_justSaved = m_savesOnceChecked = false; });
    connect(&m_draft, &ChainDraft::changed, this, &ChainsScreen::refresh);
    connect(&m_draft, &ChainDraft::checked, this, [this] {
        refresh();
        if (std::exchange(m_savesOnceChecked, false)) {
            save();
        }
    });
    showTab();
    refresh();
}

void ChainsScreen::buildHeader() {
    m_router->setAccessibleName(tr("Router"));
    connect(m_router->menu(), &QMenu::aboutToShow, this, &ChainsScreen::fillRouterMenu);
    addShortcut(tr("Save changes"), {QKeySequence::Save}, [this] { save(); });
    m_undo = addShortcut(tr("Undo"), QKeySequence::keyBindings(QKeySequence::Undo), [this] { m_draft.undo(); });
    m_redo =
        addShortcut(tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, [this] { m_draft.redo(); });

    QPushButton* file = makeMenuButton(tr("File"));
    QMenu* menu = file->menu();
    menu->addAction(tr("New"), m_files, &ChainFiles::startNew);
    menu->addAction(addShortcut(tr("Open…"), {QKeySequence::Open}, [this] { m_files->chooseOpen(); }));
    menu->addAction(tr("Save as…"), m_files, &ChainFiles::saveAs);
    menu->addSeparator();
    menu->addActions({m_undo, m_redo});

    addHeaderWidget(m_router);
    addHeaderWidget(file);
    addHeaderWidget(makeButton(tr("Run on the Test Gateway"), this, [this] {
        Q_EMIT workspace().screenRequested("test-gateway");
        Q_EMIT m_draft.testRequested();
    }));
}

void ChainsScreen::buildFooter() {
    m_edits = footer()->addSegment(TextStyle::Strong);
    m_problems = footer()->addSegment(TextStyle::Hint, Tone::Bad);
    m_status = footer()->addSegment();
    m_discard = makeButton(tr("Discard changes"), this, [this] { discardEdits(); });
    m_save = makeButton(tr("Save changes"), this, [this] { save(); }, ButtonStyle::Primary);
    footer()->addButton(m_discard);
    footer()->addButton(m_save);
}

void ChainsScreen::fillRouterMenu() {
    QMenu* menu = m_router->menu();
    menu->clear();
    const auto chosen = m_draft.router();
    if (!chosen) {
        return;
    }
    for (const gateway::ChainDocument::Router& router : m_draft.document()->routers()) {
        QAction* action = menu->addAction(withoutMnemonics(QString::fromStdString(router.name)), this,
                                          [this, name = router.name] { m_draft.chooseRouter(name); });
        action->setCheckable(true);
        action->setChecked(router.name == chosen->name);
    }
}

std::optional<UnsavedEdits> ChainsScreen::unsavedEdits(Leaving how) const {
    // The chain belongs to no deployment, so neither switching nor reloading one touches it.
    if (!m_draft.file().isEdited() || (how != Leaving::Screen && how != Leaving::Quit)) {
        return std::nullopt;
    }
    return UnsavedEdits{tr("%Ln unsaved setting(s)", nullptr, std::max(m_draft.check().changes, 1)),
                        how == Leaving::Screen || m_draft.file().keepsEdits()};
}

void ChainsScreen::showTab() {
    const bool isForm = m_tabs->currentIndex() == chainFormTab;
    m_formPane->setVisible(isForm);
    m_text->setVisible(!isForm);
    // The text scrolls by itself, so the page beside it should not have to.
    m_outlook->setVisible(isForm);
}

void ChainsScreen::refresh() {
    const ChainFile& file = m_draft.file();
    const auto router = m_draft.router();
    const auto shortened = [this](const std::string& text) {
        return fontMetrics().elidedText(QString::fromStdString(text), Qt::ElideMiddle, textPixels(140));
    };
    const QString name = shortened(file.name().toStdString());
    setSubtitle(router ? tr("%1 · router “%2”, %3").arg(name, shortened(router->name), shortened(router->paths))
                       : name);
    m_router->setVisible(router && m_draft.document()->routers().size() > 1);
    m_router->setText(withoutMnemonics(tr("Router: %1").arg(router ? shortened(router->name) : QString())));
    const QString ending = QFileInfo(file.path()).suffix().toUpper();
    m_tabs->setTabText(chainTextTab, ending == "TOML" || ending == "JSON" ? ending : "YAML");

    const auto edits = unsavedEdits(Leaving::Screen);
    m_undo->setEnabled(m_draft.canUndo());
    m_redo->setEnabled(m_draft.canRedo());
    m_discard->setEnabled(edits.has_value());
    m_save->setEnabled(edits || file.path().isEmpty() || !file.diskProblem().isEmpty());
    m_justSaved = m_justSaved && !edits;
    const QString settled = m_justSaved ? tr("Saved") : QString();
    showText(m_edits, edits ? edits->summary : settled);
    setTone(m_edits, m_justSaved ? Tone::Good : Tone::Neutral);
    const auto problems = static_cast<int>(m_draft.check().problems.size());
    showText(m_problems, problems > 0 ? tr("%Ln problem(s)", nullptr, problems) : QString());
    showText(m_status, file.path().isEmpty() ? tr("Not in a file yet") : QDir::toNativeSeparators(file.path()));
    Q_EMIT editsChanged();
}

void ChainsScreen::showLine(int line) {
    m_tabs->setCurrentIndex(chainTextTab);
    m_text->goToLine(line);
}

void ChainsScreen::showFirstProblem() {
    if (m_draft.check().problems.empty()) {
        return;
    }
    const Diagnostic problem = m_draft.check().problems.front();
    if (QWidget* field = m_tabs->currentIndex() == chainFormTab ? m_form->showProblem(problem) : nullptr) {
        field->setFocus(Qt::ShortcutFocusReason);
        reveal(field);
    } else {
        showLine(problem.line);
    }
}

void ChainsScreen::save() {
    m_savesOnceChecked = m_draft.isChecking();
    if (m_savesOnceChecked || !m_save->isEnabled()) {
        return;
    }
    if (m_draft.check().problems.empty()) {
        m_files->save();
        return;
    }
    // It may be right for a newer Turna, so the user has the last word.
    showFirstProblem();
    ask(this, tr("Save a chain with problems?"),
        QString::fromStdString(m_draft.check().problems.front().message) + '\n' +
            tr("Spillway's gateway would not load the file."),
        {{.text = tr("Keep editing")}, {tr("Save anyway"), [this] { m_files->save(); }, ButtonStyle::Danger}});
}

bool ChainsScreen::eventFilter(QObject* watched, QEvent* event) {
    // Beside a taller preview, the text's errors would otherwise lie below the window's edge.
    if (event->type() == QEvent::Resize && watched == scrollArea()->viewport()) {
        m_text->setMaximumHeight(std::max(scrollArea()->viewport()->height() - cardGap, textPixels(320)));
    }
    return Screen::eventFilter(watched, event);
}

void ChainsScreen::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void ChainsScreen::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_files->open(droppedFile(event));
}

} // namespace spillway::ui
