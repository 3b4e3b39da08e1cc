#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "ui/widgets/background.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSemaphore>

#include <rapidcheck.h>

#include <cmath>

namespace spillway::ui {

class WidgetsTest : public QObject {
    Q_OBJECT

    /// As WCAG 2 defines it.
    static double contrast(Color first, Color second) {
        const auto luminance = [](const QColor& shade) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(shade.redF()) + 0.7152 * linear(shade.greenF()) + 0.0722 * linear(shade.blueF());
        };
        const double ratio = (luminance(color(first)) + 0.05) / (luminance(color(second)) + 0.05);
        return std::max(ratio, 1 / ratio);
    }

private Q_SLOTS:
    void numbersAreReadAsMeantOrNotAtAll_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("meant");
        const auto row = [](const char* locale, const char* text, double meant = qQNaN()) {
            QTest::addRow("%s '%s'", locale, text) << locale << text << meant;
        };
        row("en_US", " 60,000 ", 60'000);
        row("en_US", "60 000", 60'000);
        row("en_US", "1.5", 1.5);
        row("en_US", ".5", 0.5);
        row("en_US", "1,234.5", 1234.5);
        row("en_US", "+7", 7);
        row("en_US", "−7", -7);
        row("en_US", "１２", 12);
        for (const char* text :
             {"", "1,5", "0,500", "60,00", ",500", "500,", "1 5", "1e3", "0x10", "nan", "-", ".", "1.2.3", "5ms"}) {
            row("en_US", text);
        }
        row("de_DE", "60.000", 60'000);
        row("de_DE", "1,5", 1.5);
        row("de_DE", "1.5");
        row("de_DE", "0.500");
        row("fr_FR", "60\u00A0000", 60'000);
        row("fr_FR", "1,5", 1.5);
        row("fr_FR", "1.5");
        row("de_CH", "60'000", 60'000);
        row("en_IN", "1,00,000", 100'000);
        row("es_ES", "1.000", 1000);
    }

    void numbersAreReadAsMeantOrNotAtAll() {
        QFETCH(QString, locale);
        QFETCH(QString, text);
        QFETCH(double, meant);
        QCOMPARE(parseDecimal(text, QLocale(locale)).value_or(qQNaN()), meant);
        const std::optional<int64_t> whole = parseWhole(text, QLocale(locale));
        QCOMPARE(whole.has_value(), std::trunc(meant) == meant);
        QVERIFY(!whole || static_cast<double>(*whole) == meant);
    }

    void whatAnyLocaleWritesItReadsBack() {
        const QList<QLocale> locales =
            QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory);
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        for (const QLocale& locale : locales) {
            QLocale::setDefault(locale);
            QVERIFY2(parseWhole(formatWhole(-1'234'567)) == -1'234'567, qPrintable(locale.name()));
        }
        QVERIFY(rc::check([&] {
            QLocale::setDefault(locales.at(*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, locales.size()))));
            const int number = *rc::gen::arbitrary<int>();
            RC_ASSERT(parseWhole(formatWhole(number)).value() == number);
            RC_ASSERT(parseDecimal(formatExact(number / 1000.0)).value() == number / 1000.0);
        }));
    }

    void aRateFieldGivesTheValueOrAVisibleProblem() {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale("de_DE"));
        TextField rate("Traffic");
        rate.setText("1.5");
        QVERIFY(!rate.checkedDecimal(0, 100));
        QCOMPARE(rate.edit()->accessibleDescription(), "Enter a number, written like 1,5.");
        rate.setText("100,5");
        QVERIFY(!rate.checkedDecimal(0.5, 100));
        QCOMPARE(rate.problem(), "Enter a number from 0,5 to 100.");
        rate.setText("1,5");
        QCOMPARE(rate.checkedDecimal(0, 100), 1.5);
        QCOMPARE(rate.problem(), "");
        QVERIFY(!rate.checkedWhole(0, 100));
    }

    void figuresNeverRoundToAllOrNothing() {
        using Seconds = std::chrono::duration<double>;
        QCOMPARE(QStringList({formatPercent(1), formatPercent(0.999999), formatPercent(0.992), formatPercent(1e-9),
                              formatPercent(0)}),
                 QStringList({"100%", "99.99%", "99.2%", "0.01%", "0%"}));
        QStringList spans;
        for (const double seconds : {0.0, 0.25, 0.9999, 4.12, 59.99, 241.0, 3599.9, 15'360.0}) {
            spans.append(formatSpan(Seconds(seconds)));
        }
        QCOMPARE(spans, QStringList({"0 s", "250 ms", "1 s", "4.1 s", "1 min", "4 min 1 s", "1 h", "4 h 16 min"}));
    }

    void bothThemesHaveTheContrastOfWcag_data() {
        QTest::addColumn<bool>("isHigh");
        QTest::addColumn<double>("least");
        QTest::newRow("AA") << false << 4.5;
        QTest::newRow("AAA in high contrast") << true << 7.0;
    }

    void bothThemesHaveTheContrastOfWcag() {
        using enum Color;
        QFETCH(bool, isHigh);
        QFETCH(double, least);
        const auto restore = qScopeGuard([] {
            setDesktopWantsContrast(false);
            applyTheme(Scheme::Light);
        });
        setDesktopWantsContrast(isHigh);
        std::vector<std::pair<Color, Color>> pairs{
            {OnAccent, Accent}, {OnAccent, AccentHover}, {OnAccent, Bad}, {Accent, AccentSoft},
            {Good, GoodSoft},   {Warning, WarningSoft},  {Bad, BadSoft}};
        for (const Color background : {Canvas, Surface, Hover, AccentSoft, GoodSoft, WarningSoft, BadSoft}) {
            pairs.insert(pairs.end(), {{Text, background}, {Muted, background}});
        }
        for (const Color ink : {Accent, Good, Warning, Bad, Violet, Teal}) {
            pairs.insert(pairs.end(), {{ink, Surface}, {ink, Canvas}});
        }
        for (const Scheme scheme : {Scheme::Light, Scheme::Dark}) {
            applyTheme(scheme);
            for (const auto& [ink, background] : pairs) {
                QVERIFY2(contrast(ink, background) >= least,
                         qPrintable(color(ink).name() + " on " + color(background).name()));
            }
            QVERIFY(contrast(Outline, Surface) >= 3 && contrast(Outline, Canvas) >= 3);
        }
    }

    void onlyTheLatestJobDelivers() {
        QSemaphore started;
        QSemaphore release;
        std::atomic<int> stopped = 0;
        std::vector<int> delivered;
        const auto slow = [&](const std::stop_token& stop) {
            started.release();
            release.acquire();
            stopped += stop.stop_requested() ? 1 : 0;
            return 1;
        };
        const auto note = [&](int result) { delivered.push_back(result); };
        Background kept;
        kept.run(slow, note);
        auto gone = std::make_unique<Background>();
        gone->run(slow, note);
        started.acquire(2);
        gone.reset();
        kept.run([](const std::stop_token&) { return 2; }, note);
        release.release(2);
        QTRY_COMPARE(stopped.load(), 2);
        QTRY_VERIFY(!kept.isRunning());

        kept.run([](const std::stop_token&) { return 3; }, note);
        QTRY_VERIFY(!kept.isRunning());
        QCOMPARE(delivered, std::vector({2, 3}));
    }

    /// Otherwise users would read "2 problem(s)". Build update_translations, then fill in both forms.
    void everyPluralHasItsEnglishForms() {
        QString catalogue = test::contentsOf("translations/spillway_en.ts");
        QVERIFY(!catalogue.contains("unfinished"));
        catalogue.replace("&apos;", "'");
        const QRegularExpression plural("\"([^\"\\n]*%L?n\\b[^\"\\n]*)\"");
        int found = 0;
        for (const char* folder : {"app", "ui"}) {
            for (QDirIterator file(folder, {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
                for (const QRegularExpressionMatch& match :
                     plural.globalMatch(QString(test::contentsOf(file.next())))) {
                    QVERIFY2(catalogue.contains(match.captured(1)), qPrintable(match.captured(1)));
                    ++found;
                }
            }
        }
        QVERIFY(found > 0);
    }
};

SPILLWAY_TEST(WidgetsTest)

} // namespace spillway::ui

#include "widgets_test.moc"
