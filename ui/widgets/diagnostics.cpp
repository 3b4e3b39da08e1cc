#include "ui/widgets/diagnostics.h"

#include <QCoreApplication>

namespace spillway::ui {

QString listDiagnostics(Diagnostics diagnostics, const QString& fileName) {
    constexpr size_t mostLines = 6;
    const size_t omitted = diagnostics.size() - std::min(diagnostics.size(), mostLines);
    diagnostics.resize(diagnostics.size() - omitted);
    const QString lines = QString::fromStdString(describe(diagnostics, fileName.toStdString())).trimmed();
    return omitted == 0 ? lines : lines + '\n' + QCoreApplication::translate("Diagnostics", "and %1 more").arg(omitted);
}

} // namespace spillway::ui
