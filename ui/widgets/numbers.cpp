#include "ui/widgets/numbers.h"

#include "base/amounts.h"

#include <QDateTime>

#include <algorithm>

namespace spillway::ui {
namespace {

bool isGroupSeparator(char32_t letter, const QLocale& locale) {
    // Swiss keyboards have no key for the typographic apostrophe that their locales group with.
    return QChar::isSpace(letter) || locale.groupSeparator() == QString::fromUcs4(&letter, 1) ||
           (QStringView(u"'’").contains(QString::fromUcs4(&letter, 1)) &&
            QStringView(u"'’").contains(locale.groupSeparator()));
}

/// The text's runs of digits in ASCII, or none if it holds anything but digits and separators.
QStringList digitGroups(QStringView text, const QLocale& locale) {
    QStringList groups{QString()};
    for (const char32_t letter : text.toUcs4()) {
        if (QChar::isDigit(letter)) {
            groups.last() += QString::number(QChar::digitValue(letter));
        } else if (isGroupSeparator(letter, locale)) {
            groups.append(QString());
        } else {
            return {};
        }
    }
    return groups;
}

std::optional<QString> ungroupedDigits(QStringView text, const QLocale& locale) {
    const QStringList groups = digitGroups(text, locale);
    if (groups.isEmpty() || groups.first().isEmpty()) {
        return std::nullopt;
    }
    const QString digits = groups.join(QString());
    const bool inThrees = groups.first().size() <= 3 && !digits.startsWith('0') &&
                          std::all_of(groups.begin() + 1, groups.end(), [](auto& group) { return group.size() == 3; });
    // India, for one, groups in another way.
    const bool asLocale = groups == digitGroups(locale.toString(digits.toLongLong()), locale);
    return groups.size() == 1 || inThrees || asLocale ? std::optional(digits) : std::nullopt;
}

/// Removes a leading sign, and returns it in ASCII.
QString takeSign(QStringView& text, const QLocale& locale) {
    for (const QString& sign : {locale.negativeSign(), QString("-"), QString("−"), QString("+")}) {
        if (text.startsWith(sign)) {
            text = text.sliced(sign.size());
            return sign == "+" ? "" : "-";
        }
    }
    return {};
}

} // namespace

std::optional<int64_t> parseWhole(QStringView text, const QLocale& locale) {
    text = text.trimmed();
    const QString sign = takeSign(text, locale);
    const auto digits = ungroupedDigits(text, locale);
    bool fits = false;
    const int64_t number = digits ? (sign + *digits).toLongLong(&fits) : 0;
    return fits ? std::optional(number) : std::nullopt;
}

std::optional<double> parseDecimal(QStringView text, const QLocale& locale) {
    text = text.trimmed();
    const QString sign = takeSign(text, locale);
    const QList<QStringView> parts = text.split(locale.decimalPoint());
    if (parts.size() > 2 || text.isEmpty() || text == locale.decimalPoint()) {
        return std::nullopt;
    }
    const auto whole = parts.first().isEmpty() ? QString("0") : ungroupedDigits(parts.first(), locale);
    const QStringList fraction = digitGroups(parts.value(1), locale);
    if (!whole || fraction.size() != 1) {
        return std::nullopt;
    }
    bool fits = false;
    const double number = (sign + *whole + '.' + fraction.first() + '0').toDouble(&fits);
    return fits ? std::optional(number) : std::nullopt;
}

QString formatWhole(int64_t number) {
    return QLocale().toString(static_cast<qlonglong>(number));
}

QString formatExact(double number) {
    return QLocale().toString(number, 'f', QLocale::FloatingPointShortest);
}

QString formatRounded(double number) {
    return QString::fromStdString(localRounded(number));
}

QString formatPercent(double share) {
    const double shown = share > 0 && share < 1 ? std::clamp(share, 0.0001, 0.9999) : share;
    return QString::fromStdString(localPercent(shown, shown > 0.999 || shown < 0.001 ? 2 : 1));
}

QString formatSpan(std::chrono::duration<double> span) {
    return QString::fromStdString(localSpan(span));
}

QString formatMoment(const QDateTime& moment) {
    const QDateTime local = moment.toLocalTime();
    return local.date() == QDate::currentDate() ? QLocale().toString(local.time(), QLocale::ShortFormat)
                                                : QLocale().toString(local, QLocale::ShortFormat);
}

} // namespace spillway::ui
