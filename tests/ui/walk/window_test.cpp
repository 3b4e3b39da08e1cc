#include "tests/support/files.h"
#include "tests/ui/walk/checks.h"
#include "tests/ui/walk/tour.h"
#include "tests/ui/walk/widgets.h"
#include "ui/shell/application.h"

#include <QApplication>
#include <QDirIterator>
#include <QScreen>

namespace spillway::test::walk {

/// Takes the tour on a screen of 1024×700, in each language, and runs the checks at every stop. CTest runs it again
/// at 200%, for the fit alone, and in English with a large font and high contrast. With SPILLWAY_WALK_PICTURES=FOLDER
/// it saves a picture of each stop.
class WindowWalkTest : public QObject {
    Q_OBJECT

    static QSet<QString> declaredScreensAndDialogs() {
        static const QRegularExpression declaration("class (\\w+) : public (Dialog|Screen)\\b");
        QSet<QString> names;
        for (QDirIterator file("ui", QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            for (const auto& match : declaration.globalMatch(QString(contentsOf(file.next())))) {
                names.insert("spillway::ui::" + match.captured(1));
            }
        }
        return names;
    }

private Q_SLOTS:
    void everyStopPasses_data() {
        QTest::addColumn<bool>("isDark");
        QTest::addColumn<bool>("judgesColors");
        // Colours depend on the theme alone, so one language is enough for each.
        QTest::newRow("en") << false << true;
        QTest::newRow("de") << true << true;
        QTest::newRow("ru") << false << false;
    }

    void everyStopPasses() {
        QFETCH(bool, isDark);
        QFETCH(bool, judgesColors);
        const QString language = QTest::currentDataTag();
        const QScreen* screen = QGuiApplication::primaryScreen();
        QVERIFY2(screen->size() == QSize(ui::textPixels(1024), ui::textPixels(700)),
                 "Run this suite through CTest, which sets up its screen.");
        ui::applyLanguage(language);
        ui::setDesktopIsDark(isDark);
        ui::setDesktopWantsContrast(QApplication::font().pixelSize() > 13);

        std::vector checks{checkFit};
        if (screen->devicePixelRatio() == 1) {
            checks.insert(checks.end(), {checkNames, checkProblems, checkChartTables, checkTabOrder});
            if (judgesColors) {
                checks.insert(checks.end(), {checkFocusMarks, checkContrast});
            }
        }
        QSet<QString> unseen = declaredScreensAndDialogs();
        QVERIFY(!unseen.isEmpty());
        QSet<QString> findings;
        takeTour(language, [&](const QString& stop, QWidget* front) {
            for (const QWidget* widget : shownIn(front) + QWidgetList{front}) {
                unseen.remove(widget->metaObject()->className());
            }
            if (const QString folder = qEnvironmentVariable("SPILLWAY_WALK_PICTURES"); !folder.isEmpty()) {
                front->grab().save(
                    QString("%1/%2-%3@%4x.png").arg(folder, language, stop).arg(screen->devicePixelRatio()));
            }
            const auto isMarked = [](const QWidget* control) { return control->property("invalid").toBool(); };
            QVERIFY2(!stop.contains("problem") || std::ranges::any_of(controlsIn(front), isMarked), qPrintable(stop));
            for (const auto check : checks) {
                for (const QString& found : check(front)) {
                    if (!findings.contains(found)) {
                        findings.insert(found);
                        qWarning().noquote() << stop + ": " + found;
                    }
                }
            }
        });
        QCOMPARE(findings.size(), 0);
        QVERIFY2(unseen.isEmpty(), qPrintable("The tour has no stop at " + QStringList(unseen.values()).join(", ")));
    }
};

SPILLWAY_TEST(WindowWalkTest)

} // namespace spillway::test::walk

#include "window_test.moc"
