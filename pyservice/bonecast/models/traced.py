"""Turns a torch module into the OpenVINO graph that both runtimes run."""

import warnings

import openvino as ov
import torch


def traced(module: torch.nn.Module, example: torch.Tensor) -> ov.Model:
    with torch.no_grad(), warnings.catch_warnings(action="ignore"):
        return ov.convert_model(module.eval(), example_input=example, input=[list(example.shape)])
