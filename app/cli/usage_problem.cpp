#include "cli/usage_problem.h"

#include "cli/console.h"

#include <QRegularExpression>

namespace spillway::cli {

QString describeUsageProblem(const QString& complaint) {
    // CLI11's errors carry only their English text, so the names are taken back out of it.
    const std::vector<std::pair<const char*, QString>> sentences{
        {".*The following arguments? (?:was|were) not expected: (.*)", Tr::tr("This command does not take: %1")},
        {"(\\S+): .* not in \\{(.*)\\}", Tr::tr("%1: Choose one of: %2.")},

        {"(\\S+) is required", Tr::tr("%1 is required.")},
        {"(\\S+) requires (\\S+)", Tr::tr("%1 works only with %2.")},
        {"(\\S+) excludes (\\S+)", Tr::tr("%1 does not go with %2.")},
        {"(\\S+): (?:\\d+ required .* missing|At least .*)", Tr::tr("%1 needs a value.")},
        {"(\\S+): At [Mm]ost .*", Tr::tr("%1 can be given only once.")}};
    for (const auto& [pattern, sentence] : sentences) {
        const QRegularExpressionMatch found =
            QRegularExpression(QRegularExpression::anchoredPattern(QString(pattern))).match(complaint);
        if (found.hasMatch()) {
            return found.lastCapturedIndex() > 1 ? sentence.arg(found.captured(1), found.captured(2).replace(",", ", "))
                                                 : sentence.arg(found.captured(1));
        }
    }
    return complaint;
}

} // namespace spillway::cli
