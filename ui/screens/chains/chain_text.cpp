#include "ui/screens/chains/chain_text.h"

#include "ui/screens/chains/yaml_edit.h"

#include <QListWidget>
#include <QScopedValueRollback>

#include <span>

namespace spillway::ui {
namespace {

constexpr size_t mostFindingsShown = 200;

} // namespace

ChainText::ChainText(ChainDraft& draft)
    : m_draft(draft), m_edit(new YamlEdit(tr("Chain YAML"))), m_findings(new QListWidget) {
    m_edit->setMinimumHeight(160);
    m_edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_findings->setAccessibleName(tr("Errors and warnings"));
    m_findings->setObjectName("findings");
    m_findings->setWordWrap(true);
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_findings->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_findings->setResizeMode(QListView::Adjust);
    m_findings->setFixedHeight(textPixels(84));
    body()->addWidget(m_edit, 1);
    body()->addLayout(makeColumn({m_verdict, m_findings}, 4));

    connect(m_edit, &QPlainTextEdit::textChanged, this, [this] {
        // A change of colours is announced as one of the text.
        if (const QString text = m_edit->text(); !m_isShowing && text != m_inEditor) {
            m_shown = m_inEditor = text;
            m_draft.type(text);
        }
    });
    for (const auto signal : {&QListWidget::itemActivated, &QListWidget::itemClicked}) {
        connect(m_findings, signal, this,
                [this](const QListWidgetItem* item) { goToLine(item->data(Qt::UserRole).toInt()); });
    }
    connect(&draft, &ChainDraft::opened, this, [this] { m_shown.reset(); });
    connect(&draft, &ChainDraft::changed, this, &ChainText::followText);
    connect(&draft, &ChainDraft::checked, this, &ChainText::showFindings);
}

void ChainText::goToLine(int line) {
    m_edit->goToLine(line);
}

void ChainText::showEvent(QShowEvent* /*event*/) {
    followText();
    showFindings();
}

void ChainText::followText() {
    const QString& text = m_draft.file().text();
    if (!isVisible() || m_shown == text) {
        return;
    }
    const QScopedValueRollback showing(m_isShowing, true);
    if (std::exchange(m_shown, text)) {
        m_edit->replaceText(text);
    } else {
        m_edit->setPlainText(text);
    }
    m_inEditor = m_edit->text();
}

void ChainText::showFindings() {
    if (!isVisible() || m_draft.isChecking()) {
        return;
    }
    const Tone tone = m_draft.check().problems.empty() && m_draft.lastValid() ? Tone::Warning : Tone::Bad;
    const Diagnostics& findings = tone == Tone::Bad ? m_draft.check().problems : m_draft.lastValid()->warnings;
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
    m_edit->setAccessibleDescription(tone == Tone::Bad && m_findings->count() > 0 ? m_findings->item(0)->text()
                                                                                  : QString());
}

} // namespace spillway::ui
