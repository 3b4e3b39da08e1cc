#include "ui/screens/test_gateway/chain_editor.h"

#include "base/reader.h"
#include "gateway/chains/turna_file.h"
#include "ui/screens/test_gateway/yaml_edit.h"
#include "ui/widgets/backoff_bars.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_export.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/page.h"
#include "ui/widgets/tables.h"

#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollArea>

#include <span>

namespace spillway::ui {
namespace {

constexpr size_t mostFindingsShown = 200;
constexpr size_t mostOutlooksShown = 12;

Card* makeOutlookCard(const gateway::RouterOutlook& outlook) {
    const QString router = QString::fromStdString(outlook.router);
    auto* card = new Card(ChainEditor::tr("Router “%1”").arg(router));
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    std::vector<BackoffBars::Wait> waits;
    waits.reserve(outlook.backoff.size());
    for (const gateway::RouterOutlook::Wait& wait : outlook.backoff) {
        waits.push_back({wait.shortest, wait.longest});
    }
    auto* bars = new BackoffBars(ChainEditor::tr("Backoff of %1").arg(router));
    bars->setWaits(waits);

    auto* table = new LabelTable;
    const auto addWait = [table](const QString& name, std::optional<Duration> wait) {
        setTone(table->addRow({name, wait ? formatSpan(*wait) : ChainEditor::tr("No limit")}).back(),
                wait ? Tone::Neutral : Tone::Warning);
    };
    addWait(ChainEditor::tr("Worst-case wait"), outlook.worstWait);
    if (outlook.worstWaitWithRetryAfter != outlook.worstWait) {
        addWait(ChainEditor::tr("With long Retry-Afters"), outlook.worstWaitWithRetryAfter);
    }
    table->addRow({ChainEditor::tr("Most upstream calls"), formatWhole(outlook.maxCalls)});
    addWidgets(card->body(), {bars, table});
    return card;
}

} // namespace

ChainEditor::ChainEditor(const QString& dataDirectory)
    : m_file(dataDirectory), m_failure(new Banner), m_disk(new Banner), m_edit(new YamlEdit(tr("Chain YAML"))),
      m_findings(new QListWidget) {
    QPushButton* file = makeMenuButton(tr("File"), ButtonStyle::Quiet);
    file->menu()->addAction(tr("New"), this, [this] { askBeforeLosingEdits([this] { m_file.startNew(); }); });
    file->menu()->addAction(tr("Open…"), this, [this] {
        askBeforeLosingEdits([this] {
            chooseFileToOpen(this, tr("Open a chain"), {tr("Chains (*.yaml *.yml *.toml *.json)")},
                             [this](const QString& path) { m_file.open(path); });
        });
    });
    file->menu()->addAction(tr("Save as…"), this, &ChainEditor::saveAs);
    m_card->addToHeader(file);
    m_card->addToHeader(makeButton(tr("Save"), this, [this] { save(); }, ButtonStyle::Quiet));

    m_edit->setMinimumHeight(160);
    m_edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_findings->setAccessibleName(tr("Errors and warnings"));
    m_findings->setObjectName("findings");
    m_findings->setWordWrap(true);
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_findings->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_findings->setResizeMode(QListView::Adjust);
    m_findings->setFixedHeight(84);
    m_card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_card->body()->addWidget(m_edit, 1);
    m_card->body()->addLayout(makeColumn({m_verdict, m_findings}, 4));

    QVBoxLayout* side = makeColumn({nullptr}, 0);
    side->insertLayout(0, m_outlooks);
    QScrollArea* outlooks = makeScrollArea(wrapLayout(side));
    outlooks->setFixedWidth(290);
    QHBoxLayout* columns = makeRow({m_card, outlooks}, cardGap);
    QVBoxLayout* layout = makeColumn({m_failure, m_disk});
    layout->addLayout(columns, 1);
    setLayout(layout);

    m_checkTimer.setSingleShot(true);
    m_checkTimer.setInterval(std::chrono::milliseconds(250));
    m_checkTimer.callOnTimeout(this, &ChainEditor::check);
    connect(m_edit, &QPlainTextEdit::textChanged, this, [this] {
        if (const QString text = m_edit->text(); !m_isShowingText && text != m_file.text()) {
            m_file.edit(text);
            m_checkTimer.start();
        }
    });
    for (const auto signal : {&QListWidget::itemActivated, &QListWidget::itemClicked}) {
        connect(m_findings, signal, this,
                [this](const QListWidgetItem* item) { m_edit->goToLine(item->data(Qt::UserRole).toInt()); });
    }
    connect(&m_file, &ChainFile::replaced, this, &ChainEditor::loadText);
    connect(&m_file, &ChainFile::stateChanged, this, &ChainEditor::showState);
    connect(&m_file, &ChainFile::failed, this,
            [this](const QString& title, const QString& detail) { m_failure->report(Tone::Bad, title, detail); });
    connect(&m_file, &ChainFile::saveMetConflict, this, [this] {
        ask(this, tr("Overwrite the changed file?"),
            tr("Another program has changed %1 since your edits began. Its changes would be lost.").arg(m_file.name()),
            {{.text = tr("Cancel")},
             {.text = tr("Save as…"), .chosen = [this] { saveAs(); }},
             {tr("Overwrite"), [this] { m_file.save(m_file.path(), true); }, ButtonStyle::Danger}});
    });
    m_file.restore();
}

void ChainEditor::loadText(bool isAnotherChain) {
    const QScopedValueRollback showing(m_isShowingText, true);
    if (isAnotherChain) {
        m_edit->setPlainText(m_file.text());
        m_lastValid.reset();
        m_hasErrors = false;
        m_failure->hide();
        showOutlooks({});
        Q_EMIT opened();
    } else {
        m_edit->replaceText(m_file.text());
    }
    check();
}

void ChainEditor::showState() {
    m_card->setTitle(m_card->fontMetrics().elidedText(m_file.name(), Qt::ElideMiddle, 170));
    m_card->setBadge(m_file.isEdited() ? tr("Edited") : QString());
    if (m_file.hasConflict()) {
        m_disk->present(Tone::Warning, tr("%1 has changed on disk.").arg(m_file.name()),
                        tr("Your edits are still here. Saving asks before it overwrites the file."));
        m_disk->addButton(tr("Load the file"), [this] { askBeforeLosingEdits([this] { m_file.discardEdits(); }); });
    } else if (!m_file.diskProblem().isEmpty()) {
        m_disk->present(Tone::Warning, tr("%1 can no longer be read. Save to write it again.").arg(m_file.name()),
                        m_file.diskProblem());
    } else {
        m_disk->hide();
    }
}

void ChainEditor::check() {
    m_checkTimer.stop();
    const auto work = [text = m_file.text()](const std::stop_token&) {
        Verdict verdict{gateway::parseChainConfig(text.toStdString())};
        if (verdict.config) {
            verdict.warnings = gateway::warningsAbout(*verdict.config);
            std::ranges::copy(verdict.config->leftOut, std::back_inserter(verdict.warnings));
            sortByLine(verdict.warnings);
            verdict.outlooks = gateway::outlookOf(*verdict.config);
        }
        return verdict;
    };
    m_checking.run(work, [this](Verdict verdict) {
        m_hasErrors = !verdict.config;
        if (verdict.config) {
            m_lastValid = std::move(*verdict.config);
            showFindings(verdict.warnings, Tone::Warning);
            showOutlooks(verdict.outlooks);
        } else {
            showFindings(verdict.config.error(), Tone::Bad);
        }
        for (int index = 0; index < m_outlooks->count(); ++index) {
            if (auto* card = qobject_cast<Card*>(m_outlooks->itemAt(index)->widget())) {
                card->setSubtitle(m_hasErrors ? tr("As of the last valid text.") : QString());
            }
        }
        Q_EMIT checked();
    });
}

void ChainEditor::showFindings(const Diagnostics& findings, Tone tone) {
    m_findings->clear();
    std::map<int, YamlEdit::Mark> marks;
    for (const Diagnostic& finding : std::span(findings).first(std::min(findings.size(), mostFindingsShown))) {
        QString text = QString::fromStdString(finding.message);
        if (!finding.key.empty()) {
            text = tr("%1: %2").arg(QString::fromStdString(finding.key).remove("server.http."), text);
        }
        auto* item = new QListWidgetItem(
            finding.line > 0 ? tr("Line %1 · %2").arg(QString::number(finding.line), text) : text, m_findings);
        item->setData(Qt::UserRole, finding.line);
        YamlEdit::Mark& mark = marks[finding.line];
        mark = {tone, mark.text.isEmpty() ? text : mark.text + '\n' + text};
    }
    m_edit->setMarks(std::move(marks));

    const auto count = static_cast<int>(findings.size());
    QStringList verdict{tone == Tone::Bad ? tr("%Ln error(s)", nullptr, count)
                                          : tr("Valid, with %Ln warning(s)", nullptr, count)};
    if (findings.size() > mostFindingsShown) {
        verdict.append(tr("Only the first %L1 are listed.").arg(mostFindingsShown));
    }
    m_verdict->setText(findings.empty() ? tr("Valid, with no warnings") : verdict.join(" · "));
    setTone(m_verdict, findings.empty() ? Tone::Good : tone);
    m_edit->setAccessibleDescription(m_hasErrors && m_findings->count() > 0 ? m_findings->item(0)->text() : QString());
}

void ChainEditor::showOutlooks(const std::vector<gateway::RouterOutlook>& outlooks, size_t first) {
    clearLayout(m_outlooks);
    const size_t end = std::min(outlooks.size(), first + mostOutlooksShown);
    if (outlooks.empty()) {
        m_outlooks->addWidget(makeParagraph(
            tr("Each router's backoff and worst-case wait appear here once the chain is valid."), TextStyle::Hint));
    } else if (outlooks.size() > mostOutlooksShown) {
        const QString text = tr("Routers %1–%2 of %3. Show next").arg(first + 1).arg(end).arg(outlooks.size());
        m_outlooks->addWidget(
            makeButton(text, this, [this, outlooks, end] { showOutlooks(outlooks, end % outlooks.size()); }));
    }
    for (size_t index = first; index < end; ++index) {
        m_outlooks->addWidget(makeOutlookCard(outlooks[index]));
    }
}

void ChainEditor::save() {
    if (m_file.path().isEmpty()) {
        saveAs();
    } else {
        m_failure->hide();
        m_file.save(m_file.path());
    }
}

void ChainEditor::saveAs() {
    chooseOutput(this, tr("Save the chain"), m_file.path().isEmpty() ? "chain.yaml" : m_file.path(),
                 {tr("Chains (*.yaml *.yml *.toml *.json)")}, storage::OutputKind::Chain,
                 [this](const storage::Output& output) {
                     m_failure->hide();
                     // Turna goes by the ending.
                     if (output.path().endsWith(".toml", Qt::CaseInsensitive) &&
                         !gateway::startsAsToml(m_file.text().toStdString())) {
                         inform(this, tr("The chain was not saved"),
                                tr("This chain is not written in TOML. Choose another ending."));
                         return;
                     }
                     m_file.save(output.path(), true);
                 });
}

void ChainEditor::askBeforeLosingEdits(const std::function<void()>& proceed) {
    if (!m_file.isEdited()) {
        proceed();
        return;
    }
    ask(this, tr("Discard the unsaved edits?"), tr("Your edits of “%1” would be lost.").arg(m_file.name()),
        {{.text = tr("Stay")}, {tr("Discard"), proceed, ButtonStyle::Danger}});
}

} // namespace spillway::ui
