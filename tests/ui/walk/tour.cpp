#include "tests/ui/walk/tour.h"

#include "tests/support/fake_rolter.h"
#include "tests/support/steady_load.h"
#include "tests/ui/lab_user.h"
#include "ui/charts/chart_or_table.h"

#include <QCheckBox>
#include <QTableView>
#include <QTemporaryDir>

namespace spillway::test::walk {
namespace {

/// Short, but with a row in each of the Lab's lists.
constexpr const char* touredScenario = "version: 1\n"
                                       "name: Crowded\n"
                                       "duration: 6s\n"
                                       "traffic: [{model: chat, rate: 20, caller: {retries: 0}, agents: 1,\n"
                                       "  think_time: {p50: 1s, p99: 2s}}]\n"
                                       "routes: {chat: [primary, fallback]}\n"
                                       "providers:\n"
                                       "  primary: {headers_after: 700ms, faults: [{from: 2s, to: 4s, status: 503}]}\n"
                                       "  fallback: {headers_after: 700ms}\n"
                                       "objective: {success: 0.99, p99: 2s}\n";

QString labelOf(policy::Field field) {
    return QString::fromStdString(policy::label(field));
}

void visitDialog(const Visitor& visitor, const QString& name) {
    visitor.user.waitFor([&] { return visitor.user.hasDialog(); }, name);
    visitor.stop(name);
    visitor.escape();
}

void visitTables(const Visitor& visitor, const QString& name) {
    const auto toggle = [&] {
        for (const auto* views : visitor.user.front()->findChildren<ui::ChartOrTable*>()) {
            views->button()->setChecked(views->isVisible() && !views->button()->isChecked());
        }
    };
    toggle();
    visitor.stop(name);
    toggle();
}

void tourEditor(const Visitor& visitor) {
    visitor.sees("Up to date");
    visitor.sees("Simulated with the last valid draft.");
    visitor.stop("first start");
    visitor.click("Got it");
    visitor.type(labelOf(policy::Field::Capacity), "10");
    visitor.type(labelOf(policy::Field::MaxRetries), "900");
    visitor.stop("editor with a problem");
    visitor.type(labelOf(policy::Field::MaxRetries), "3");
    visitor.click("Save changes");
    // In German and Russian that button has the same name as the review's.
    visitor.user.waitFor([&] { return visitor.user.hasDialog(); }, "the review");
    visitor.await("Save");
    visitor.stop("review");
    visitor.click("Save");
    visitor.await("Revert now");
    visitor.stop("watching a save");
    visitor.click("Keep it");
    visitor.click("Dismiss");
    visitor.pick("More", "Release…");
    visitDialog(visitor, "release");
    visitor.click("Preferences");
    visitDialog(visitor, "preferences");
    visitor.click("Help");
    visitDialog(visitor, "help");
    visitor.type(labelOf(policy::Field::Workers), "4");
    visitor.click("History");
    visitor.stop("leaving with edits");
    visitor.click("Keep draft");
}

void tourHistory(const Visitor& visitor) {
    visitor.await("Undo this change…");
    visitor.stop("history");
}

void tourScenario(const Visitor& visitor) {
    visitor.openTab("Scenario");
    visitor.stop("scenario");
    for (const char* row : {"Provider", "Fault", "Traffic", "Route", "Safeguards"}) {
        visitor.click(row);
        visitDialog(visitor, QString("scenario: ") + row);
    }
    const QTemporaryDir folder;
    visitor.click("Traffic");
    visitor.choose("Arrivals", 2);
    visitor.type("Trace file", putFile(folder, "calls.csv", "time,model\n0,chat\n1,chat\n4,chat\n"));
    visitor.click("Columns…");
    visitor.user.waitFor(
        [&] { return !visitor.user.rows(visitor.await("First rows", QTableView::staticMetaObject)).isEmpty(); },
        "the trace's rows");
    visitDialog(visitor, "how a trace is read");
    visitor.escape();
    visitor.click("Add a gateway outage");
    visitDialog(visitor, "scenario: Gateway outage");
    visitor.click("Add a policy change");
    visitDialog(visitor, "scenario: Policy change");
    visitor.pick("File", "Name, notes and release…");
    visitDialog(visitor, "scenario: About");
}

void searchWorkersAlone(const Visitor& visitor) {
    for (auto* box : visitor.user.front()->findChildren<QCheckBox*>()) {
        const auto locks = [box](const policy::FieldSpec& spec) {
            return spec.field != policy::Field::Workers && box->accessibleName().contains(labelOf(spec.field));
        };
        box->setChecked(box->isChecked() || std::ranges::any_of(policy::fields, locks));
    }
    visitor.click("Search");
    visitor.user.awaitJob();
}

void tourDrills(const Visitor& visitor) {
    visitor.openTab("Drills and capacity");
    const QString drills = visitor.await("Drills", QTableView::staticMetaObject);
    visitor.user.awaitJob();
    visitor.stop("drills");
    visitTables(visitor, "capacity as a table");
    visitor.user.selectRow(drills, 2);
    visitor.sees("All results");
    visitor.stop("a drill");
    visitor.click("Back to the drills");
    visitor.openTab("Compare");
    visitor.pick("What to run", "Chains");
    visitor.sees("Possibly run twice");
    visitor.stop("lab with chains");
    visitor.click("Find a better chain…");
    visitDialog(visitor, "tuner of chains");
    visitor.pick("What to run", "Saved against draft");
}

void tourLab(const Visitor& visitor) {
    visitor.click("Lab");
    visitor.sees("✕ The draft misses the objective");
    visitor.sees("All results");
    visitor.stop("lab");
    visitTables(visitor, "lab with tables");
    visitor.pick("What to run", "Seeds…");
    visitor.type("Seeds", "0");
    visitor.click("Run");
    visitDialog(visitor, "seeds with a problem");
    visitor.click("Sweep a field…");
    visitor.sees("%1 at %2: %3. Upstream calls per request: %4.");
    visitor.stop("sweep");
    visitTables(visitor, "sweep with tables");
    visitor.escape();
    visitor.click("Find a better policy…");
    visitor.stop("tuner");
    searchWorkersAlone(visitor);
    visitor.await("Make it the draft");
    visitDialog(visitor, "proposal");
    tourDrills(visitor);
    visitor.click("Check live…");
    visitor.choose("Gateway", 1);
    visitor.stop("live check");
    visitor.choose("Gateway", 0);
    visitor.click("Start");
    visitor.sees("%1, simulated");
    visitor.sees("One seed cannot tell a small difference from noise.");
    visitor.stop("live results");
    tourScenario(visitor);
    visitor.type("Rate", "x");
    visitor.stop("lab with a problem");
    visitor.pick("File", "Discard edits");
    visitor.click("Discard");
}

void tourTestGateway(const Visitor& visitor) {
    visitor.click("Test Gateway");
    visitor.type("Port", "x");
    visitor.click("Start");
    visitor.stop("test gateway with a problem");
    visitor.type("Port", {});
    visitor.choose("Behaviour of %1", 4);
    visitor.click("Send one");
    visitor.sees("Done: %1 of %2");
    visitor.stop("test gateway");
    visitor.click("Snippets…");
    visitDialog(visitor, "snippets");
    visitor.click("Add a provider");
    visitor.choose("Kind", 1);
    visitor.click("Add");
    visitDialog(visitor, "provider with problems");
    visitor.click("Stop");
    visitor.choose("Configuration", 2);
    visitor.stop("rolter.toml");
    visitor.choose("Configuration", 3);
    visitor.stop("test gateway with a chain");
}

void tourChains(const Visitor& visitor) {
    visitor.click("Chains");
    visitor.sees("Simulated with the last valid draft.");
    visitor.type("Attempts", "4");
    visitor.type("Longest wait", "2");
    visitor.sees("Edited");
    visitor.stop("chains");
    visitor.click("Save changes");
    visitDialog(visitor, "saving an invalid chain");
    for (const char* middleware : {"only_once", "servers"}) {
        visitor.user.click(middleware);
        visitor.stop(QString("chain panel of ") + middleware);
    }
    visitor.user.openTab("YAML");
    visitor.stop("chain text");
    visitor.click("Discard changes");
}

void tourMonitor(const Visitor& visitor) {
    if (QTest::currentTestFailed()) {
        return;
    }
    const ui::Workspace& workspace = visitor.user.workspace();
    const SteadyLoad load(visitor.user.workspace().sandbox().endpoints()->gatewayUrl, 100);
    visitor.click("Monitor");
    visitor.user.waitFor(
        [&] { return load.successesInARow() >= 60 && workspace.monitor()->diagnosis().figures.requests() > 0; },
        "traffic");
    visitor.stop("monitor");
    visitor.click("Show gateways");
    visitor.click("Show charts");
    visitor.stop("monitor-unfolded");
    for (const char* table : {"Routes", "Providers"}) {
        auto* rows = visitor.user.control<QTableView>(visitor.await(table, QTableView::staticMetaObject));
        rows->setCurrentIndex(rows->model()->index(0, 0));
        QTest::keyClick(rows, Qt::Key_Return);
        visitDialog(visitor, "monitor-" + QString(table).toLower());
    }
    visitor.click("Objective…");
    visitDialog(visitor, "objective");
    visitor.pick("Time range", "Past range…");
    visitDialog(visitor, "past-range");
    visitor.click("Rehearse this traffic");
    visitor.await("Open in Lab");
    visitDialog(visitor, "traffic");
}

void tourDeployments(const Visitor& visitor, FakeRolter& server) {
    visitor.click("Performance Tuning");
    visitor.click("Discard changes");
    visitor.pick("Deployment", "Add deployment…");
    visitor.choose("Sign in with", 1);
    visitor.click("Certificates, monitoring and release");
    visitor.type("Prometheus address", server.url().toString());
    visitor.choose("Sign in to Prometheus with", 2);
    visitor.click("Test");
    visitor.stop("deployment with a problem");
    visitor.type("Address", server.url().toString());
    visitor.click("Test Prometheus");
    visitor.stop("prometheus with a problem");
    visitor.choose("Sign in to Prometheus with", 0);
    visitor.type("Prometheus address", "");
    visitor.choose("Sign in with", 0);
    visitor.type("Name", "Europe");
    visitor.type("Address", server.url().toString());
    visitor.click("This is production");
    visitor.click("Save");
    visitor.await("Sign in…");
    visitor.stop("not signed in");
    visitor.click("Sign in…");
    visitor.click("Sign in");
    visitor.stop("sign-in with a problem");
    visitor.type("Token", server.token);
    visitor.click("Sign in");

    visitor.type(labelOf(policy::Field::Workers), "16");
    server.change("queue_workers", 12);
    visitor.sees("The saved policy has changed since you began this draft.");
    visitor.stop("production");
    visitor.click("Save changes");
    visitor.sees("Someone else changed the same settings.");
    visitDialog(visitor, "conflict");
    visitor.click("Discard changes");
    visitor.pick("Deployment", "Manage deployments…");
    visitDialog(visitor, "deployments");
    visitor.click("History");
    visitor.click("Compare deployments…");
    visitor.await("Load the second as draft");
    visitDialog(visitor, "compare");
}

} // namespace

void takeTour(const QString& language, const Visitor::Inspection& inspect) {
    FakeRolter server;
    ui::Launch launch = quickLaunch({});
    launch.monitorInterval = std::chrono::milliseconds(300);
    const Visitor visitor(launch, language, inspect);
    ui::ScenarioDocument::of(visitor.user.workspace())
        .openFile(putFile(visitor.user.directory, "crowded.yaml", touredScenario));
    tourEditor(visitor);
    tourHistory(visitor);
    tourChains(visitor);
    tourLab(visitor);
    tourTestGateway(visitor);
    tourMonitor(visitor);
    tourDeployments(visitor, server);
}

} // namespace spillway::test::walk
