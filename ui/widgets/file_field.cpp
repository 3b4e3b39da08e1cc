#include "ui/widgets/file_field.h"

#include "ui/widgets/dialog.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QRegularExpression>

namespace spillway::ui {

QString droppedFile(const QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

FileField::FileField(const QString& label, const QString& filter, const QString& hint) : TextField(label, {}, hint) {
    QStringList filters{filter, tr("All files (*)")};
    filters.removeAll(QString());
    QPushButton* browse = makeButton(tr("Browse…"), this, [this, label, filters] {
        chooseFileToOpen(this, label, filters, [this](const QString& chosen) { edit()->setText(chosen); });
    });
    browse->setAccessibleName(tr("Browse: %1").arg(label));
    addBeside(browse);
}

QString FileField::path() const {
    QString typed = text().trimmed().remove(QRegularExpression("^[\"']|[\"']$"));
    if (typed.startsWith("~/")) {
        typed.replace(0, 1, QDir::homePath());
    }
    return typed.isEmpty() ? typed : QFileInfo(typed).absoluteFilePath();
}

} // namespace spillway::ui
