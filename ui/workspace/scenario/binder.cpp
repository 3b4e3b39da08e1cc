#include "ui/workspace/scenario/binder.h"

#include "ui/widgets/numbers.h"

#include <QRegularExpression>

namespace spillway::ui {
namespace {

QString plainDigits(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

/// In the order of TimeUnit: as a box shows it, and as parseDuration() reads it.
QStringList shownUnits() {
    return {FormModel::tr("ms"), FormModel::tr("s"), FormModel::tr("min")};
}
constexpr std::array parsedUnits{"ms", "s", "m"};

QString parsedUnit(const QString& typed) {
    const qsizetype shown = shownUnits().indexOf(typed);
    return shown < 0 ? typed : parsedUnits.at(static_cast<size_t>(shown));
}

std::optional<Duration> readTime(const QString& text, const QString& bareUnit) {
    static const QRegularExpression piece(R"(([^\p{L}]+)(\p{L}*))");
    QString spelled;
    qsizetype read = 0;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        const auto number = parseDecimal(match.capturedView(1));
        if (!number) {
            return std::nullopt;
        }
        const bool isBare = read == 0 && match.capturedLength(2) == 0;
        spelled += plainDigits(*number) + (isBare ? bareUnit : parsedUnit(match.captured(2)));
        read += match.capturedLength();
    }
    const Result<Duration> time = parseDuration(spelled.toStdString());
    return time && read == text.size() ? std::optional(*time) : std::nullopt;
}

} // namespace

Spelling<int64_t> wholeNumber(const QString& unit) {
    return {formatWhole, [](const QString& text) { return parseWhole(text); }, FormModel::tr("Enter a whole number."),
            unit};
}

Spelling<double> decimalNumber(const QString& unit) {
    return {formatExact, [](const QString& text) { return parseDecimal(text); },
            FormModel::tr("Enter a number, written like %1.").arg(formatExact(1.5)), unit};
}

Spelling<double> percentage(bool mayBeZero) {
    // Moving the point in text keeps 99.9% exactly 0.999.
    const auto shifted = [](double number, const char* exponent) {
        return (plainDigits(number) + exponent).toDouble();
    };
    const auto parse = [=](const QString& text) {
        const auto percent = parseDecimal(text.endsWith('%') ? text.chopped(1) : text);
        const bool isInRange = (percent > 0 && percent <= 100) || (percent == 0 && mayBeZero);
        return isInRange ? std::optional(shifted(*percent, "e-2")) : std::nullopt;
    };
    const QString advice = mayBeZero ? FormModel::tr("Enter a number from 0 to 100, like %1.")
                                     : FormModel::tr("Enter a number above 0 and up to 100, like %1.");
    return {[shifted](double share) { return formatExact(shifted(share, "e2")); }, parse, advice.arg(formatExact(99.5)),
            FormModel::tr("%")};
}

Spelling<Duration> timeIn(TimeUnit unit) {
    using namespace std::chrono_literals;
    const auto index = static_cast<size_t>(unit);
    const Duration length = std::array<Duration, 3>{1ms, 1s, 1min}.at(index);
    const QString bareUnit = parsedUnits.at(index);
    const Duration finest = unit == TimeUnit::Minutes ? Duration(30s) : length / 1000;
    const auto format = [=](Duration time) {
        const auto countOf = [time](Duration one) {
            return formatExact(static_cast<double>(time.count()) / static_cast<double>(one.count()));
        };
        if (time % finest == Duration::zero()) {
            return countOf(length);
        }
        return time < 1s ? countOf(1ms) + ' ' + shownUnits().at(0) : countOf(1s) + ' ' + shownUnits().at(1);
    };
    return {format, [bareUnit](const QString& text) { return readTime(text, bareUnit); },
            FormModel::tr("Enter a time, like %1 or 1m30s.").arg(formatExact(1.5)),
            shownUnits().at(static_cast<qsizetype>(index))};
}

Binder::Binder(FormNode& node, std::string path) : m_node(node) {
    node.settings.clear();
    node.problem.clear();
    node.path = std::move(path);
}

Setting& Binder::text(Setting setting, std::string& value, Setting::Kind kind) {
    Setting& added = add(std::move(setting), kind, QString::fromStdString(value));
    value = m_node.texts[added.key].trimmed().toStdString();
    return added;
}

void Binder::toggle(Setting setting, bool& value) {
    value = m_node.texts[add(std::move(setting), Setting::Kind::Switch, value ? "on" : "off").key] == "on";
}

std::optional<size_t> Binder::choice(Setting setting, size_t initial) {
    const QString value = setting.values.value(static_cast<qsizetype>(initial));
    Setting& added = add(std::move(setting), Setting::Kind::Choice, value);
    const qsizetype index = added.values.indexOf(m_node.texts[added.key]);
    if (index < 0) {
        added.problem = added.values.isEmpty() ? FormModel::tr("There is none to choose yet. Add one first.")
                                               : FormModel::tr("Choose one.");
        return std::nullopt;
    }
    return index;
}

Setting& Binder::add(Setting setting, Setting::Kind kind, const QString& initial) {
    setting.kind = kind;
    setting.startsRow = std::exchange(m_startsRow, false) || setting.startsRow;
    setting.path = (m_node.path.empty() ? "" : m_node.path + '.') +
                   (setting.path.empty() ? setting.key.toStdString() : setting.path);
    if (kind != Setting::Kind::List && kind != Setting::Kind::Heading && !m_node.texts.contains(setting.key)) {
        m_node.texts.insert(setting.key, initial);
    }
    return m_node.settings.emplace_back(std::move(setting));
}

} // namespace spillway::ui
