#include "deployment/client/wording.h"

#include "base/amounts.h"
#include "deployment/client/concealment.h"

#include <QLocale>

namespace spillway::deployment {

QString describe(policy::Field field, policy::Value value) {
    const policy::FieldSpec& spec = policy::spec(field);
    if (spec.kind == policy::Kind::Switch) {
        return value != 0 ? Tr::tr("On") : Tr::tr("Off");
    }
    if (spec.kind == policy::Kind::Choice) {
        return QString::fromStdString(policy::label(static_cast<policy::Backpressure>(value)));
    }
    const bool isTime = spec.key.ends_with("_ms") || spec.key.ends_with("_s");
    const QString number = QLocale().toString(qlonglong{value});
    return isTime ? number + ' ' + QString::fromStdString(policy::unit(field)) : number;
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
    return profileOf(release).hasVersionNumber ? QString::fromUtf8(name(release)) : Tr::tr("as documented");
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
