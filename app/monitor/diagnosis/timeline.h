#pragma once

#include "monitor/diagnosis/diagnosis.h"

namespace spillway::monitor {

/// A stretch of readings as charts need it. Rates are for each second.
struct Timeline {
    /// Nothing where no request ended.
    struct Times {
        std::optional<Duration> p50;
        std::optional<Duration> p99;
        std::optional<Duration> firstTokenP99;

        static Times of(const metrics::RouteCounts& counts);
    };

    struct Slice {
        WallTime from;
        WallTime to;
        /// The time that the counts cover.
        double seconds = 0;
        bool partial = false;
        bool hasRestart = false;
        /// Beyond chance, by this slice alone.
        bool missesObjective = false;
        /// Otherwise the ledger is not to be trusted.
        bool isAccounted = true;
        Ledger ledger;
        std::optional<double> success;
        Times times;
        double retries = 0;
        double cooldowns = 0;
        double breakersOpened = 0;
        /// Means.
        double open = 0;
        std::optional<double> waiting;
        std::optional<double> busy;
    };

    struct RouteSlice {
        double requests = 0;
        std::optional<double> success;
        Times times;
    };

    struct ProviderSlice {
        double ok = 0;
        double failed = 0;
        double shed = 0;
        double missing = 0;
        /// Means.
        double waiting = 0;
        double busy = 0;
    };

    std::vector<Slice> slices;
    /// Each has one entry for each slice.
    std::map<std::string, std::vector<RouteSlice>> routes;
    std::map<std::string, std::vector<ProviderSlice>> providers;
    /// Of all slices as one.
    Diagnosis whole;
    /// Some gateway counts a request without a target nowhere.
    bool derivesNoTarget = false;

    /// One slice for each reading. `usual` is for readings that show too little calm themselves.
    static Timeline of(ReadingsView readings, const Usual& usual, const Setup& setup);
};

/// A round length of slices, of which that range has at most 240. It is no shorter than `period`.
std::chrono::milliseconds resolutionFor(std::chrono::milliseconds range, std::chrono::milliseconds period);

} // namespace spillway::monitor
