#include "ui/widgets/numbers.h"

#include <QCoreApplication>
#include <QDateTime>

#include <algorithm>
#include <cmath>

namespace spillway::ui {
namespace {

struct Units {
    Q_DECLARE_TR_FUNCTIONS(Units)
};

bool isGroupSeparator(char32_t letter, const QLocale& locale) {
    // Swiss keyboards have no key for the typographic apostrophe that their locales group with.
    return QChar::isSpace(letter) || locale.groupSeparator() == QString::fromUcs4(&letter, 1) ||
           (letter == u'\'' && locale.groupSeparator() == u"’");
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

QString withDecimals(double number, int decimals) {
    const double scale = std::pow(10, decimals);
    return formatExact(std::round(number * scale) / scale);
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
    const int magnitude = number == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(number))));
    return withDecimals(number, std::clamp(2 - magnitude, 0, 4));
}

QString formatPercent(double share) {
    const double percent = share > 0 && share < 1 ? std::clamp(share * 100, 0.01, 99.99) : share * 100;
    return Units::tr("%1%").arg(withDecimals(percent, percent > 99.9 || percent < 0.1 ? 2 : 1));
}

QString formatSpan(std::chrono::duration<double> span) {
    const double seconds = span.count();
    if (seconds != 0 && std::abs(seconds) < 0.9995) {
        return Units::tr("%1 ms").arg(withDecimals(seconds * 1000, seconds < 0.01 ? 1 : 0));
    }
    if (seconds < 59.95) {
        return Units::tr("%1 s").arg(withDecimals(seconds, 1));
    }
    const auto inTwoUnits = [](int64_t count, const QString& large, const QString& small) {
        const QString first = large.arg(formatWhole(count / 60));
        return count % 60 == 0 ? first : first + ' ' + small.arg(formatWhole(count % 60));
    };
    return seconds < 3599.5 ? inTwoUnits(std::llround(seconds), Units::tr("%1 min"), Units::tr("%1 s"))
                            : inTwoUnits(std::llround(seconds / 60), Units::tr("%1 h"), Units::tr("%1 min"));
}

QString formatMoment(const QDateTime& moment) {
    const QDateTime local = moment.toLocalTime();
    return local.date() == QDate::currentDate() ? QLocale().toString(local.time(), QLocale::ShortFormat)
                                                : QLocale().toString(local, QLocale::ShortFormat);
}

} // namespace spillway::ui
