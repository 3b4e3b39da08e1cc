#pragma once

#include <QStringList>

#include <vector>

namespace spillway::test {

/// The parts of a Markdown file that can be checked.
struct MarkdownPage {
    struct Block {
        int line = 0;
        QString kind;
        QString text;
    };

    static MarkdownPage parse(const QString& text);
    static MarkdownPage load(const QString& path);

    /// Fenced blocks. One that never ends has no kind.
    std::vector<Block> blocks;
    /// Code between backticks, in the prose.
    QStringList spans;
    /// The targets of links and images.
    QStringList links;
    /// The headings, as a link names them after its #.
    QStringList anchors;
};

/// README.md, CHANGELOG.md and every page in docs/.
QStringList manualPages();

/// The arguments of each spillwayctl command in a shell script.
std::vector<QStringList> spillwayctlCalls(QString script);

} // namespace spillway::test
