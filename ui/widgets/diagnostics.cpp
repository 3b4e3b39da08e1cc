#include "ui/widgets/diagnostics.h"

#include "ui/widgets/numbers.h"

#include <QCoreApplication>

namespace spillway::ui {
namespace {

struct DiagnosticsList {
    Q_DECLARE_TR_FUNCTIONS(DiagnosticsList)
};

} // namespace

QString listDiagnostics(Diagnostics diagnostics, const QString& fileName) {
    constexpr size_t mostLines = 6;
    const size_t omitted = diagnostics.size() - std::min(diagnostics.size(), mostLines);
    diagnostics.resize(diagnostics.size() - omitted);
    const QString lines = QString::fromStdString(describe(diagnostics, fileName.toStdString())).trimmed();
    return omitted == 0 ? lines
                        : lines + '\n' + DiagnosticsList::tr("%Ln more problem(s)", nullptr, static_cast<int>(omitted));
}

QString describeProblem(const policy::Problem& problem, const policy::Policy& policy) {
    return QString::fromStdString(
        policy::describe(problem, policy, [](policy::Value value) { return formatWhole(value).toStdString(); }));
}

} // namespace spillway::ui
