#include "tests/docs/markdown.h"

#include "tests/support/files.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <optional>
#include <utility>

namespace spillway::test {
namespace {

QStringList capturesOf(const QString& pattern, const QString& text) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

} // namespace

MarkdownPage MarkdownPage::parse(const QString& text) {
    const QRegularExpression fence("^( *)(?:```+|~~~+)(.*)$");
    MarkdownPage page;
    QString prose;
    std::optional<Block> open;
    qsizetype indent = 0;
    int number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        const QRegularExpressionMatch match = fence.match(line);
        if (!match.hasMatch()) {
            (open ? open->text : prose) += line.mid(open ? indent : 0) + '\n';
        } else if (open) {
            page.blocks.push_back(*std::exchange(open, std::nullopt));
        } else {
            open = Block{.line = number, .kind = match.captured(2)};
            indent = match.capturedLength(1);
        }
    }
    if (open) {
        page.blocks.push_back({.line = open->line});
    }
    page.spans = capturesOf("`([^`]+)`", prose);
    page.links = capturesOf("\\]\\(([^)]+)\\)", prose);
    const QRegularExpression punctuation("[^\\p{L}\\p{N} _-]");
    for (const QString& heading : capturesOf("^#+ (.+)$", prose)) {
        page.anchors << heading.toLower().remove(punctuation).replace(' ', '-');
    }
    return page;
}

MarkdownPage MarkdownPage::load(const QString& path) {
    return parse(QString::fromUtf8(contentsOf(path)));
}

QStringList manualPages() {
    QStringList pages{"README.md", "CHANGELOG.md"};
    for (const QString& name : QDir("docs").entryList({"*.md"})) {
        pages << "docs/" + name;
    }
    return pages;
}

std::vector<QStringList> spillwayctlCalls(QString script) {
    script.replace("\\\n", " ").remove(QRegularExpression("(^| )#.*", QRegularExpression::MultilineOption));
    std::vector<QStringList> calls;
    for (const QString& arguments : capturesOf("\\bspillwayctl ([^\n|&;<>)]*)", script)) {
        calls.push_back(QProcess::splitCommand(arguments));
    }
    return calls;
}

} // namespace spillway::test
