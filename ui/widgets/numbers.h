#pragma once

#include <QLocale>

#include <chrono>
#include <optional>

class QDateTime;

namespace spillway::ui {

/// Digits, with or without grouping by the locale's separator or by spaces. A separator in any other place makes the
/// text unreadable: "1,5" is never 15.
std::optional<int64_t> parseWhole(QStringView text, const QLocale& locale = {});

/// The same, with an optional fraction after the locale's own decimal sign.
std::optional<double> parseDecimal(QStringView text, const QLocale& locale = {});

QString formatWhole(int64_t number);

/// Every digit that is needed for parseDecimal() to give the number back.
QString formatExact(double number);

/// About three significant digits: "0.25", "12.5", "1,250".
QString formatRounded(double number);

/// A share of 1 as "99.2%". Only all reads "100%", and only none "0%".
QString formatPercent(double share);

/// "250 ms", "4.1 s", "4 min 1 s" or "4 h 16 min".
QString formatSpan(std::chrono::duration<double> span);

/// In local time, with the date unless it is today's.
QString formatMoment(const QDateTime& moment);

} // namespace spillway::ui
