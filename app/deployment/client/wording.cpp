#include "deployment/client/wording.h"

#include "base/amounts.h"
#include "deployment/client/concealment.h"

#include <QLocale>

namespace spillway::deployment {

QString describe(policy::Field field, policy::Value value) {
    return QString::fromStdString(policy::shown(field, value));
}

QString describe(const policy::Change& change) {
    return Tr::tr("%1: %2 → %3")
        .arg(QString::fromStdString(policy::label(change.field)), describe(change.field, change.from),
             describe(change.field, change.to));
}

QString describe(const policy::Changes& changes) {
    QStringList parts;
    for (const policy::Change& change : changes) {
        parts << describe(change);
    }
    return parts.join("; ");
}

QString describe(engine::Release release) {
    const engine::Release lastNumbered = engine::releasesWhere(&engine::Profile::hasVersionNumber, true).back();
    return profileOf(release).hasVersionNumber ? QString::fromUtf8(name(release))
                                               : Tr::tr("newer than %1").arg(QString::fromUtf8(name(lastNumbered)));
}

QString describeRate(double perSecond) {
    if (perSecond > 0 && perSecond < 0.01) {
        return Tr::tr("< %1/s").arg(QLocale().toString(0.01));
    }
    return Tr::tr("%1/s").arg(perSecond < 1 ? QString::fromStdString(localDecimal(perSecond, 2))
                                            : QLocale().toString(perSecond, 'f', perSecond < 100 ? 1 : 0));
}

QString outsideText(const QString& text) {
    constexpr qsizetype longest = 300;
    QString line = withoutSecrets(text.left(16 * longest)).left(4 * longest).simplified();
    for (QChar& letter : line) {
        if (letter.category() == QChar::Other_Control || letter.category() == QChar::Other_Format) {
            letter = '?';
        }
    }
    return line.size() > longest ? line.left(longest) + u'…' : line;
}

} // namespace spillway::deployment
