#include "ui/shell/help_window.h"

#include "ui/widgets/fields.h"

#include <QDesktopServices>
#include <QDir>
#include <QFile>
#include <QMenu>
#include <QRegularExpression>
#include <QScreen>
#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>

#include <map>

namespace spillway::ui {
namespace {

QUrl manualUrl(const QString& file) {
    return {"qrc:/manual/" + file};
}

QString manualText(const QString& file) {
    QFile page(":/manual/" + file);
    return page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readAll()) : QString();
}

/// What links call a heading, by GitHub's rule.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void dressTable(QTextTable* table) {
    QTextTableFormat format = table->format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table->setFormat(format);
    for (int index = 0; index < table->rows() * table->columns(); ++index) {
        QTextTableCell cell = table->cellAt(index / table->columns(), index % table->columns());
        QTextTableCellFormat lined = cell.format().toTableCellFormat();
        lined.setBottomBorder(1);
        lined.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        lined.setBottomBorderBrush(color(Color::Outline));
        cell.setFormat(lined);
    }
}

void dressBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    format.setNonBreakableLines(false);
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : textPixels(20));
        format.setBottomMargin(textPixels(6));
        QTextCharFormat named;
        named.setAnchor(true);
        named.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(named);
    } else if (!cursor.currentTable() && !format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBottomMargin(textPixels(block.textList() ? 4 : 10));
    }
    cursor.setBlockFormat(format);
    // Qt gives code the desktop's size for it, in points.
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        if (range.format.fontFixedPitch() || format.hasProperty(QTextFormat::BlockCodeFence)) {
            QTextCharFormat code = range.format;
            code.clearProperty(QTextFormat::FontPointSize);
            code.setProperty(QTextFormat::FontPixelSize, textPixels(12));
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(code);
        }
    }
}

} // namespace

ManualView::ManualView() {
    setAccessibleName(tr("Page of the manual"));
    setOpenLinks(false);
    document()->setDocumentMargin(20);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::dressPage);
}

QVariant ManualView::loadResource(int /*type*/, const QUrl& name) {
    // Screenshots and the repository's other files are not built in.
    static const QRegularExpression picture(R"(!\[[^\]]*\]\([^)]*\))");
    static const QRegularExpression linkOutOfTheManual(R"(\[([^\]]*)\]\((\.\.|images)/[^)]*\))");
    return manualText(name.fileName()).remove(picture).replace(linkOutOfTheManual, "\\1");
}

void ManualView::follow(const QUrl& link) {
    if (link.scheme() == "https") {
        QDesktopServices::openUrl(link);
    } else {
        setSource(source().resolved(link), QTextDocument::MarkdownResource);
    }
}

void ManualView::dressPage(const QUrl& page) {
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        dressBlock(block);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            dressTable(table);
        }
    }
    edit.endEditBlock();
    scrollToAnchor(page.fragment());
}

void HelpWindow::showPage(QWidget* owner, const QString& page) {
    auto* window = owner->findChild<HelpWindow*>({}, Qt::FindDirectChildrenOnly);
    window = window ? window : new HelpWindow(owner);
    window->m_view->setSource(manualUrl(page + ".md"), QTextDocument::MarkdownResource);
    window->m_view->setFocus();
    window->show();
    window->raise();
    window->activateWindow();
}

HelpWindow::HelpWindow(QWidget* owner) : QDialog(owner) {
    setWindowTitle(tr("Spillway's manual"));
    QPushButton* back = makeButton(tr("Back"), this, [this] { m_view->backward(); });
    back->setEnabled(false);
    connect(m_view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);

    std::map<QString, QString> filesByTitle;
    for (const QString& file : QDir(":/manual").entryList()) {
        filesByTitle[manualText(file).section('\n', 0, 0).section(' ', 1)] = file;
    }
    QPushButton* pages = makeMenuButton(tr("Contents"));
    for (const auto& [title, file] : filesByTitle) {
        pages->menu()->addAction(withoutMnemonics(title), this, [this, url = manualUrl(file)] {
            m_view->setSource(url, QTextDocument::MarkdownResource);
        });
    }

    auto* search = new TextField(tr("Find on this page"));
    search->hideLabel();
    search->setFixedWidth(textPixels(240));
    search->edit()->setPlaceholderText(tr("Find on this page"));
    connect(search->edit(), &QLineEdit::returnPressed, this, [this, search] {
        if (!m_view->find(search->text())) {
            m_view->moveCursor(QTextCursor::Start);
            search->setProblem(m_view->find(search->text()) ? QString() : tr("It is not on this page."));
        }
    });
    connect(search, &TextField::edited, this, [search] { search->setProblem({}); });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search, [search] { search->setFocus(); });

    QHBoxLayout* bar = makeRow({back, pages, nullptr, search});
    bar->setContentsMargins(20, 12, 20, 12);
    for (QPushButton* button : {back, pages}) {
        button->setAutoDefault(false);
        bar->setAlignment(button, Qt::AlignTop);
    }
    QVBoxLayout* layout = makeColumn({makeDivider(), m_view}, 0);
    layout->insertLayout(0, bar);
    layout->setStretchFactor(m_view, 1);
    setLayout(layout);
    resize(QSize(textPixels(820), textPixels(860)).boundedTo(owner->screen()->availableSize() - QSize(0, 44)));
}

} // namespace spillway::ui
