"""hw05 同一份数据的三种处理"""

import math

from hw04 import fit_lists, mse, predict


def compare_treatments(X_train, y_train, X_test, y_test, alpha, scale):
    def run(factor, penalize_intercept):
        # 训练集和测试集要一起换单位
        train = [[v * factor for v in row] for row in X_train.tolist()]
        test = [[v * factor for v in row] for row in X_test.tolist()]
        w, b = fit_lists(train, y_train.tolist(), alpha, penalize_intercept)
        predictions = predict(test, w, b)
        return {
            "w": w,
            "b": b,
            "weight_norm": math.hypot(*w),
            "predictions": predictions,
            "test_mse": mse(predictions, y_test.tolist()),
        }

    return {
        "original": run(1, False),
        "rescaled": run(scale, False),
        "penalized_intercept": run(1, True),
    }


def rescaled_alpha(alpha, scale):
    # w 变成 w / scale，惩罚项要保持不变
    return alpha * scale * scale
