#include "ui/screens/chains/yaml_edit.h"

#include "ui/widgets/labels.h"

#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QToolTip>

namespace spillway::ui {

class YamlEdit::Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        static const QRegularExpression key("^[\\s-]*+([^\\s#:][^#:]*+):(?:\\s|$)");
        static const QRegularExpression comment("(?:^|\\s)(#.*)");
        for (const auto& [pattern, ink] : {std::pair(&key, Color::Accent), std::pair(&comment, Color::Muted)}) {
            if (const QRegularExpressionMatch match = pattern->match(line); match.hasMatch()) {
                setFormat(static_cast<int>(match.capturedStart(1)), static_cast<int>(match.capturedLength(1)),
                          color(ink));
            }
        }
    }
};

YamlEdit::YamlEdit(const QString& name) {
    m_highlighter = new Highlighter(document());
    setAccessibleName(name);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setLayoutDirection(Qt::LeftToRight);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &YamlEdit::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, [this] { m_gutter->update(); });
}

QString YamlEdit::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void YamlEdit::replaceText(const QString& text) {
    const int position = textCursor().position();
    const int scrolled = verticalScrollBar()->value();
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

void YamlEdit::setMarks(std::map<int, Mark> marks) {
    m_marks = std::move(marks);
    tintMarkedLines();
    m_gutter->update();
}

void YamlEdit::goToLine(int line) {
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    centerCursor();
    setFocus();
}

void YamlEdit::tintMarkedLines() {
    QList<QTextEdit::ExtraSelection> tints;
    for (const auto& [line, mark] : m_marks) {
        if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
            QTextEdit::ExtraSelection tint{.cursor = QTextCursor(block)};
            tint.format.setBackground(toneBackground(mark.tone));
            tint.format.setProperty(QTextFormat::FullWidthSelection, true);
            tints.append(tint);
        }
    }
    setExtraSelections(tints);
}

bool YamlEdit::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

bool YamlEdit::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto mark = m_marks.find(cursorForPosition(help->pos()).blockNumber() + 1);
    QToolTip::showText(help->globalPos(), mark == m_marks.end() ? "" : plainToolTip(mark->second.text));
    return true;
}

void YamlEdit::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_highlighter != nullptr) {
        m_highlighter->rehighlight();
        tintMarkedLines();
    }
}

void YamlEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const auto indent = std::ranges::find_if(before, [](QChar letter) { return letter != ' '; }) - before.begin();
    insertPlainText('\n' + QString(indent, ' '));
    ensureCursorVisible();
}

void YamlEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void YamlEdit::placeGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 24;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
}

void YamlEdit::paintGutter() {
    QPainter painter(m_gutter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height()) {
            break;
        }
        const QRectF line(1, top, m_gutter->width() - 7, fontMetrics().height());
        const auto mark = m_marks.find(block.blockNumber() + 1);
        painter.setPen(toneColor(mark == m_marks.end() ? Tone::Neutral : mark->second.tone));
        painter.drawText(line, Qt::AlignRight, QString::number(block.blockNumber() + 1));
        if (mark != m_marks.end()) {
            painter.drawText(line, Qt::AlignLeft, mark->second.tone == Tone::Bad ? "✕" : "▲");
        }
    }
}

} // namespace spillway::ui
